<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.mancala</groupId>
    <artifactId>mancala-parent</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>mancala-web</artifactId>
  <name>mancala-web</name>
  <description>The core as WebAssembly, for the JavaScript package and the page.</description>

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
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>compile</goal>
              <goal>copy-webassembly-gc-runtime</goal>
            </goals>
            <configuration>
              <mainClass>io.mancala.web.Facade</mainClass>
              <targetType>WEBASSEMBLY_GC</targetType>
              <targetDirectory>${project.basedir}/target/wasm</targetDirectory>
              <targetFileName>core.wasm</targetFileName>
              <modular>true</modular>
              <minifying>true</minifying>
              <!-- The engine checks indexes itself, and the core catches no such failure. -->
              <strict>false</strict>
              <properties>
                <java.util.Locale.available>en,zh</java.util.Locale.available>
              </properties>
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
            <directory>${ownRules}/classes</directory>
          </resource>
        </resources>
      </build>
    </profile>
  </profiles>
</project>
