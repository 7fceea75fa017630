<!--
  Ant writes the archives' THIRD-PARTY file to ${out}. The path "shipped" holds the libraries.
  Each entry gets the names of its jars and every licence and notice file in them. A notice that the jars lack is added
  here, or kept in notices/. ThirdPartyIT fails while a shipped jar has no entry.
-->
<project default="write">
  <dirname property="here" file="${ant.file}"/>

  <macrodef name="append">
    <element name="content" implicit="true"/>
    <sequential>
      <concat destfile="${out}" append="true" encoding="UTF-8" outputencoding="UTF-8" fixlastline="true" eol="lf">
        <content/>
      </concat>
    </sequential>
  </macrodef>

  <macrodef name="heading">
    <attribute name="title"/>
    <sequential>
      <append>
        <string value="&#10;================================================================================"/>
        <string value="@{title}&#10;&#10;"/>
      </append>
    </sequential>
  </macrodef>

  <macrodef name="library">
    <attribute name="name"/>
    <attribute name="artifacts" description="A regular expression for the jars' names, without the version"/>
    <attribute name="licence"/>
    <attribute name="source"/>
    <element name="notices" implicit="true" optional="true"/>
    <sequential>
      <restrict id="jars of @{name}">
        <path refid="shipped"/>
        <name regex="(^|[\\/])(@{artifacts})-\d[^\\/]*\.jar$"/>
      </restrict>
      <local name="files"/>
      <pathconvert property="files" refid="jars of @{name}" pathsep="&#10;         " setonempty="false">
        <flattenmapper/>
      </pathconvert>
      <fail unless="files" message="@{name} is no longer shipped. Remove it from ${ant.file}."/>
      <heading title="@{name}"/>
      <append>
        <string value="Files:   ${files}&#10;Licence: @{licence}&#10;Source:  @{source}&#10;&#10;"/>
        <notices/>
        <restrict>
          <archives>
            <zips>
              <resources refid="jars of @{name}"/>
            </zips>
          </archives>
          <name regex="^META-INF/.*(LICENSE|NOTICE)"/>
        </restrict>
      </append>
    </sequential>
  </macrodef>

  <target name="write">
    <delete file="${out}"/>
    <append>
      <string value="Parlour comes with the software below, unchanged, in lib/ and games/lib/."/>
      <string value="Each is under its own licence. The full texts of Apache-2.0 and EPL-2.0 are at"/>
      <string value="the end. This file says nothing about the licence of Parlour itself.&#10;&#10;"/>
      <string value="An archive with its own Java has that Java's licences in runtime/legal/."/>
      <string value="Each Javadoc jar in repository/ has those of its scripts in its legal/ folder."/>
    </append>

    <library name="AOP Alliance" artifacts="aopalliance" licence="Public domain"
             source="https://aopalliance.sourceforge.net"/>
    <library name="ASM" artifacts="asm" licence="BSD-3-Clause" source="https://asm.ow2.io">
      <file file="${here}/notices/asm.txt"/>
    </library>
    <library name="Error Prone annotations" artifacts="error_prone_annotations" licence="Apache-2.0"
             source="https://github.com/google/error-prone"/>
    <library name="Guava" artifacts="guava|failureaccess|listenablefuture" licence="Apache-2.0"
             source="https://github.com/google/guava"/>
    <library name="Guice" artifacts="guice" licence="Apache-2.0" source="https://github.com/google/guice"/>
    <library name="J2ObjC annotations" artifacts="j2objc-annotations" licence="Apache-2.0"
             source="https://github.com/google/j2objc"/>
    <library name="Jackson" artifacts="jackson-core|jackson-jr-objects" licence="Apache-2.0"
             source="https://github.com/FasterXML/jackson"/>
    <library name="Jakarta Dependency Injection" artifacts="jakarta.inject-api" licence="Apache-2.0"
             source="https://github.com/eclipse-ee4j/injection-api"/>
    <library name="Jakarta Servlet" artifacts="jakarta.servlet-api"
             licence="EPL-2.0, chosen from EPL-2.0 and GPL-2.0 with the Classpath exception"
             source="https://github.com/eclipse-ee4j/servlet-api">
      <string value="Copyright (c) 1997, 2022 Oracle and/or its affiliates and others."/>
    </library>
    <library name="Javalin" artifacts="javalin" licence="Apache-2.0" source="https://github.com/javalin/javalin"/>
    <library name="Jetty" artifacts="jetty-.*" licence="Apache-2.0, chosen from Apache-2.0 and EPL-2.0"
             source="https://github.com/jetty/jetty.project">
      <file file="${here}/notices/jetty.txt"/>
    </library>
    <library name="JLine" artifacts="jline-.*" licence="BSD-3-Clause" source="https://github.com/jline/jline3">
      <file file="${here}/notices/jline.txt"/>
    </library>
    <library name="JSpecify" artifacts="jspecify" licence="Apache-2.0" source="https://github.com/jspecify/jspecify"/>
    <library name="Kotlin standard library" artifacts="kotlin-stdlib" licence="Apache-2.0"
             source="https://github.com/JetBrains/kotlin">
      <string value="Copyright JetBrains s.r.o and respective authors and developers"/>
    </library>
    <library name="Logback" artifacts="logback-.*" licence="EPL-2.0, chosen from EPL-2.0 and LGPL-2.1"
             source="https://github.com/qos-ch/logback">
      <string value="Copyright (C) QOS.ch. All rights reserved."/>
    </library>
    <library name="picocli" artifacts="picocli" licence="Apache-2.0" source="https://github.com/remkop/picocli"/>
    <library name="SLF4J" artifacts="slf4j-api" licence="MIT" source="https://github.com/qos-ch/slf4j"/>
    <library name="SnakeYAML Engine" artifacts="snakeyaml-engine" licence="Apache-2.0"
             source="https://codeberg.org/snakeyaml/snakeyaml-engine"/>
    <library name="TinSpin indexes" artifacts="tinspin-indexes" licence="Apache-2.0"
             source="https://github.com/tzaeschke/tinspin-indexes"/>

    <heading title="three.js"/>
    <append>
      <string value="Files:   page/three/ in lib/launcher.jar&#10;Licence: MIT"/>
      <string value="Source:  https://github.com/mrdoob/three.js&#10;&#10;"/>
      <file file="${three}/LICENSE"/>
    </append>

    <!-- Guava and JUnit carry plain copies of these two texts. -->
    <heading title="Apache-2.0"/>
    <append>
      <zipentry zipfile="${guava}" name="META-INF/LICENSE"/>
    </append>
    <heading title="EPL-2.0"/>
    <append>
      <zipentry zipfile="${junit}" name="META-INF/LICENSE.md"/>
    </append>
  </target>
</project>
