<!-- Ant builds the jar of the example in ${basedir}, against ${core}, into ${out}. -->
<project default="jar">
  <target name="jar">
    <basename property="name" file="${basedir}"/>
    <mkdir dir="${out}/${name}"/>
    <javac srcdir="src/main/java" destdir="${out}/${name}" classpath="${core}" release="17" encoding="UTF-8"
           debug="true" includeantruntime="false"/>
    <jar destfile="${out}/${name}.jar">
      <fileset dir="${out}/${name}"/>
      <fileset dir="src/main/resources"/>
      <manifest>
        <attribute name="Parlour-Api" value="2"/>
      </manifest>
    </jar>
  </target>
</project>
