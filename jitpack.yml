# Untried: no build has yet been run on JitPack.
jdk:
  - openjdk17
install:
  - ./mvnw -B install -DskipTests -pl mancala-core -am
