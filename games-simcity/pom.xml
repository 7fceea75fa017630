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
    <dependency>
      <groupId>org.tinspin</groupId>
      <artifactId>tinspin-indexes</artifactId>
      <version>2.1.3</version>
      <!-- The R*-tree does not use it, and it is asked for by a version range. -->
      <exclusions>
        <exclusion>
          <groupId>ch.ethz.globis.phtree</groupId>
          <artifactId>phtree</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <configuration>
          <finalName>${project.artifactId}-${project.version}</finalName>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <finalName>${project.artifactId}-${project.version}</finalName>
          <sourceFileIncludes>
            <include>dev/parlour/simcity/*.java</include>
            <include>dev/parlour/simcity/space/*.java</include>
          </sourceFileIncludes>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Redraws docs/simcity-uml.png from its source: mvn -pl games-simcity -am -Dquick -Puml compile -->
    <profile>
      <id>uml</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.1.0</version>
            <dependencies>
              <dependency>
                <groupId>net.sourceforge.plantuml</groupId>
                <artifactId>plantuml-mit</artifactId>
                <version>1.2026.10</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <phase>compile</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <java classname="net.sourceforge.plantuml.Run" classpathref="maven.plugin.classpath" fork="true"
                          failonerror="true">
                      <jvmarg value="-Djava.awt.headless=true"/>
                      <arg file="${project.basedir}/../docs/simcity-uml.puml"/>
                    </java>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
