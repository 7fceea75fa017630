<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>core</artifactId>
  <name>Parlour core</name>
  <description>The Game, Command and World SPIs: all that a game needs.</description>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
  </dependencies>

  <!-- The distribution's Maven repository carries these two jars, for authors' editors. -->
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.3.1</version>
        <executions>
          <execution>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.12.0</version>
        <configuration>
          <excludePackageNames>*.internal:*.internal.*</excludePackageNames>
          <doclint>all,-missing</doclint>
          <detectJavaApiLink>false</detectJavaApiLink>
          <detectOfflineLinks>false</detectOfflineLinks>
          <quiet>true</quiet>
          <notimestamp>true</notimestamp>
          <use>false</use>
          <bottom>Parlour ${project.version}</bottom>
          <additionalJOptions>
            <option>-J-XX:TieredStopAtLevel=1</option>
            <option>-J-XX:+UseSerialGC</option>
          </additionalJOptions>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
