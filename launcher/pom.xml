<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>launcher</artifactId>
  <name>Parlour launcher</name>
  <description>Finds the games and shows them in one menu.</description>

  <!-- For the archive with its own Java. The profiles "macos" and "windows" change these. -->
  <properties>
    <runtime.os>linux</runtime.os>
    <runtime.format>tar.gz</runtime.format>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.parlour</groupId>
      <artifactId>core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.inject</groupId>
      <artifactId>guice</artifactId>
      <version>7.0.0</version>
      <classifier>classes</classifier>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>9.11.1</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
      <version>33.8.0-jre</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
      <version>1.6.8</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.jr</groupId>
      <artifactId>jackson-jr-objects</artifactId>
      <version>2.23.0</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-reader</artifactId>
      <version>3.30.17</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
      <version>3.30.17</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-builtins</artifactId>
      <version>3.30.17</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.pty4j</groupId>
      <artifactId>pty4j</artifactId>
      <version>0.13.12</version>
      <scope>test</scope>
      <exclusions>
        <!-- Javalin brings Kotlin's library too, and the product must get that one. -->
        <exclusion>
          <groupId>org.jetbrains.kotlin</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>io.javalin</groupId>
      <artifactId>javalin</artifactId>
      <version>7.3.0</version>
      <!-- Guice opens every jar at startup to look for an optional class, so unused jars are excluded. -->
      <exclusions>
        <exclusion>
          <groupId>org.eclipse.jetty.ee10</groupId>
          <artifactId>jetty-ee10-annotations</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.jetbrains</groupId>
          <artifactId>annotations</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- Compiles the examples and the scaffold's game. It is not shipped. -->
    <dependency>
      <groupId>com.google.auto.service</groupId>
      <artifactId>auto-service</artifactId>
      <version>1.1.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- three.js is 13 MB; the page gets only the files that it loads. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>game-libraries</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>three</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>three</artifactId>
                  <version>0.181.1</version>
                  <includes>**/build/three.core.min.js,**/build/three.module.min.js,**/controls/OrbitControls.js,**/three/*/LICENSE</includes>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
              <overWriteReleases>true</overWriteReleases>
              <outputDirectory>${project.build.outputDirectory}/page/three</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- The start script compares the sources' times with this jar's. -->
          <forceCreation>true</forceCreation>
          <archive>
            <manifest>
              <mainClass>dev.parlour.launcher.Main</mainClass>
              <classpathPrefix combine.self="override"/>
            </manifest>
            <manifestEntries>
              <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <!-- The examples are not modules. Each is compiled against only core and AutoService, for the distribution. -->
          <execution>
            <id>example-jars</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${project.build.directory}/examples"/>
                <delete dir="${project.build.directory}/parlour/examples"/>
                <subant genericantfile="${project.basedir}/src/assembly/example-jar.xml">
                  <dirset dir="${project.basedir}/../examples" includes="*">
                    <present targetdir="${project.basedir}/../examples">
                      <globmapper from="*" to="*/pom.xml"/>
                    </present>
                  </dirset>
                  <property name="core" value="${dev.parlour:core:jar}"/>
                  <property name="annotations" value="${com.google.auto.service:auto-service-annotations:jar}"/>
                  <property name="processors" refid="maven.test.classpath"/>
                  <property name="out" value="${project.build.directory}/examples"/>
                </subant>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>third-party</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <skip>${archives.skip}</skip>
              <target>
                <path id="shipped">
                  <path refid="maven.runtime.classpath"/>
                  <fileset dir="${project.basedir}/.." includes="games-*/target/lib/*.jar"/>
                </path>
                <ant antfile="${project.basedir}/src/assembly/third-party.xml">
                  <reference refid="shipped"/>
                  <property name="three" value="${project.build.outputDirectory}/page/three"/>
                  <property name="guava" value="${com.google.guava:guava:jar}"/>
                  <property name="junit" value="${org.junit.jupiter:junit-jupiter-api:jar}"/>
                  <property name="out" value="${project.build.directory}/THIRD-PARTY.txt"/>
                </ant>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <configuration>
          <appendAssemblyId>false</appendAssemblyId>
          <attach>false</attach>
        </configuration>
        <executions>
          <execution>
            <id>folder</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/assembly/folder.xml</descriptor>
              </descriptors>
              <finalName>parlour</finalName>
            </configuration>
          </execution>
          <execution>
            <id>archives</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <skipAssembly>${archives.skip}</skipAssembly>
              <descriptors>
                <descriptor>src/assembly/archives.xml</descriptor>
              </descriptors>
              <finalName>parlour-${project.version}</finalName>
              <tarLongFileMode>posix</tarLongFileMode>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <parlour.folder>${project.build.directory}/parlour</parlour.folder>
            <parlour.version>${project.version}</parlour.version>
            <maven.home>${maven.home}</maven.home>
            <maven.cache>${settings.localRepository}</maven.cache>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Runs the linters over the examples, whose own poms stay free of them. Nothing uses these classes. -->
    <profile>
      <id>lint-examples</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>lint-examples</id>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>
                    <root>${project.basedir}/../examples</root>
                  </compileSourceRoots>
                  <testIncludes>
                    <include>*/src/main/java/**/*.java</include>
                  </testIncludes>
                  <outputDirectory>${project.build.directory}/linted-examples</outputDirectory>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=games -Xep:RequireExplicitNullMarking:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>lint-example-tests</id>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>
                    <root>${project.basedir}/../examples</root>
                  </compileSourceRoots>
                  <testIncludes>
                    <include>*/src/*/java/**/*.java</include>
                  </testIncludes>
                  <outputDirectory>${project.build.directory}/linted-example-tests</outputDirectory>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:OFF -Xep:RequireExplicitNullMarking:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Adds an archive with a Java runtime. jlink makes it from the JDK that runs Maven, so it is for this platform only. -->
    <profile>
      <id>runtime</id>
      <properties>
        <runtime.name>parlour-${project.version}-${runtime.os}-${os.arch}</runtime.name>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>runtime</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <fail if="quick" message="A quick build makes no archives. Use -Pruntime with -DskipTests instead."/>
                    <!-- Later JDKs have these two in java.base. -->
                    <condition property="older" value="" else=",jdk.random,jdk.crypto.ec">
                      <javaversion atleast="23"/>
                    </condition>
                    <delete dir="${project.build.directory}/runtime"/>
                    <!-- A plugin may use all of Java SE, not only what Parlour does. -->
                    <exec executable="${java.home}/bin/jlink" failonerror="true">
                      <arg line="--add-modules java.se,jdk.charsets,jdk.unsupported,jdk.zipfs${older}"/>
                      <arg line="--strip-java-debug-attributes --no-header-files --no-man-pages --output"/>
                      <arg file="${project.build.directory}/runtime"/>
                    </exec>
                    <!-- The start script's class-data archive builds on the JDK's own, which jlink leaves out. -->
                    <exec executable="${project.build.directory}/runtime/bin/java" failonerror="true">
                      <arg value="-Xshare:dump"/>
                    </exec>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <executions>
              <execution>
                <id>runtime</id>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <descriptors>
                    <descriptor>src/assembly/runtime-archive.xml</descriptor>
                  </descriptors>
                  <formats>
                    <format>${runtime.format}</format>
                  </formats>
                  <finalName>${runtime.name}</finalName>
                  <tarLongFileMode>posix</tarLongFileMode>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <systemPropertyVariables>
                <parlour.runtime>${project.build.directory}/${runtime.name}.${runtime.format}</parlour.runtime>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <runtime.os>macos</runtime.os>
      </properties>
    </profile>
    <profile>
      <id>windows</id>
      <activation>
        <os>
          <family>windows</family>
        </os>
      </activation>
      <properties>
        <runtime.os>windows</runtime.os>
        <runtime.format>zip</runtime.format>
      </properties>
    </profile>

    <!-- Adds the tests that drive the web page in the Chromium and Firefox on the PATH. -->
    <profile>
      <id>browser</id>
      <properties>
        <!-- Without a GPU, one browser that draws a city takes all of a small machine. -->
        <forkCount>1</forkCount>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>playwright</artifactId>
          <version>1.64.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compileSourceRoots>
                    <root>${project.basedir}/src/test/java</root>
                    <root>${project.basedir}/src/test/browser/java</root>
                  </compileSourceRoots>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
