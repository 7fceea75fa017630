<!-- Ant builds the jar of the example in ${basedir}, against ${core} and ${annotations}, into ${out}. -->
<project default="jar">
  <target name="jar">
    <basename property="name" file="${basedir}"/>
    <mkdir dir="${out}/${name}"/>
    <javac srcdir="src/main/java" destdir="${out}/${name}" release="17" encoding="UTF-8" debug="true"
           includeantruntime="false">
      <classpath>
        <pathelement location="${core}"/>
        <pathelement location="${annotations}"/>
      </classpath>
      <compilerarg value="-processorpath"/>
      <compilerarg path="${processors}"/>
      <compilerarg line="-processor com.google.auto.service.processor.AutoServiceProcessor -Averify=false"/>
    </javac>
    <jar destfile="${out}/${name}.jar">
      <fileset dir="${out}/${name}"/>
      <fileset dir="src/main/resources" erroronmissingdir="false"/>
      <manifest>
        <attribute name="Parlour-Api" value="2"/>
      </manifest>
    </jar>
  </target>
</project>
