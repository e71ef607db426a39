<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.mancala</groupId>
    <artifactId>mancala-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>mancala-web</artifactId>
  <name>mancala-web</name>
  <description>The core as JavaScript and WebAssembly, for the package and the page.</description>

  <properties>
    <teavm.version>0.16.0</teavm.version>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.mancala</groupId>
      <artifactId>mancala-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-core</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- TeaVM's own annotations bear these. -->
      <groupId>org.jetbrains</groupId>
      <artifactId>annotations</artifactId>
      <version>24.1.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <configuration>
          <targetDirectory>${project.basedir}/target/compiled</targetDirectory>
          <jsModuleType>COMMON_JS</jsModuleType>
          <minifying>true</minifying>
          <!-- The core catches no failure of an index or a cast. -->
          <strict>false</strict>
          <properties>
            <java.util.Locale.available>en</java.util.Locale.available>
          </properties>
        </configuration>
        <executions>
          <execution>
            <id>rules</id>
            <phase>package</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>io.mancala.web.RulesFacade</mainClass>
              <targetFileName>rules.js</targetFileName>
            </configuration>
          </execution>
          <execution>
            <id>search</id>
            <phase>package</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>io.mancala.web.SearchFacade</mainClass>
              <targetFileName>search.js</targetFileName>
            </configuration>
          </execution>
          <execution>
            <id>search-wasm</id>
            <phase>package</phase>
            <goals>
              <goal>compile</goal>
              <goal>copy-webassembly-gc-runtime</goal>
            </goals>
            <configuration>
              <mainClass>io.mancala.web.SearchFacade</mainClass>
              <targetType>WEBASSEMBLY_GC</targetType>
              <targetFileName>search.wasm</targetFileName>
              <modular>true</modular>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- A user's rules, which the build script has compiled into a folder that it then removes. -->
      <id>own-rules</id>
      <activation>
        <property>
          <name>ownRules</name>
        </property>
      </activation>
      <build>
        <directory>${ownRules}/target</directory>
        <resources>
          <resource>
            <directory>src/main/resources</directory>
          </resource>
          <resource>
            <directory>${ownRules}/classes</directory>
          </resource>
        </resources>
      </build>
    </profile>
  </profiles>
</project>
