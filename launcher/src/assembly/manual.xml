<!-- The documents in every archive: the README, the manual and the libraries' licences. -->
<component xmlns="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
           xsi:schemaLocation="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0 https://maven.apache.org/xsd/assembly-component-2.2.0.xsd">
  <files>
    <file>
      <source>src/assembly/README.md</source>
    </file>
    <file>
      <source>${project.build.directory}/THIRD-PARTY.txt</source>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>../docs</directory>
      <outputDirectory>docs</outputDirectory>
    </fileSet>
  </fileSets>
</component>
