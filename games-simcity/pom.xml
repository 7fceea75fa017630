<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>games-simcity</artifactId>
  <name>SimCity</name>
  <description>Roads, buildings, trees and vehicles in a box of space.</description>

  <dependencies>
    <dependency>
      <groupId>dev.parlour</groupId>
      <artifactId>core</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
