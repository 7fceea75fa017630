<!-- The archive with a bundled Java runtime, which the start scripts prefer to any other Java. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>runtime</id>
  <componentDescriptors>
    <componentDescriptor>program.xml</componentDescriptor>
    <componentDescriptor>repository.xml</componentDescriptor>
    <componentDescriptor>manual.xml</componentDescriptor>
  </componentDescriptors>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/runtime</directory>
      <outputDirectory>runtime</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>
