<?xml version="1.0" encoding="UTF-8"?>
<!--
  Caches the minified Liberty in Maven's local repository, because minifying takes about a minute. The cache key is
  Liberty's version and the list of features. Maven calls both targets, and sets the properties that are not set here.
-->
<project name="liberty-cache">

  <target name="compute-key">
    <concat destfile="target/features.xml">
      <header filtering="false">&lt;server&gt;&lt;featureManager&gt;</header>
      <filelist dir="." files="../server.xml,src/package/optional-features.xml"/>
      <footer filtering="false">&lt;/featureManager&gt;&lt;/server&gt;</footer>
      <filterchain>
        <linecontains>
          <contains value="&lt;feature&gt;"/>
        </linecontains>
      </filterchain>
    </concat>
    <checksum file="target/features.xml" property="features.checksum"/>
    <property name="cache.key" value="openliberty-${liberty.version}-${features.checksum}"/>
    <property name="cache.directory" location="${settings.localRepository}/.cache/novaris"/>
    <property name="cache.file" location="${cache.directory}/${cache.key}.zip"/>
    <condition property="cache.hit" else="false">
      <available file="${cache.file}"/>
    </condition>
    <condition property="liberty.unpacked">
      <and>
        <available file="target/${cache.key}.unpacked"/>
        <available file="target/novaris/wlp"/>
      </and>
    </condition>
  </target>

  <!-- Tells Maven whether liberty-maven-plugin must minify. -->
  <target name="query-cache" depends="compute-key">
    <echo file="target/liberty-cache.properties" message="liberty.cached=${cache.hit}"/>
  </target>

  <target name="store-liberty" depends="compute-key" unless="${cache.hit}">
    <!-- The file is written under a temporary name and then renamed, because concurrent builds share the cache. -->
    <tempfile property="temporary.file" destdir="${cache.directory}" prefix="partial-"/>
    <zip destfile="${temporary.file}" compress="false">
      <zipfileset src="${liberty.minify.directory}/minified.zip" includes="wlp/**"
                  excludes="wlp/usr/**,wlp/templates/**,wlp/dev/**/javadoc/**"/>
      <fileset dir="${liberty.minify.directory}" includes="wlp/LICENSE,wlp/NOTICES"/>
    </zip>
    <move file="${temporary.file}" tofile="${cache.file}"/>
    <delete dir="${liberty.minify.directory}"/>
  </target>

  <target name="unpack-liberty" depends="store-liberty" unless="liberty.unpacked">
    <delete includeemptydirs="true">
      <fileset dir="target" includes="*.unpacked,novaris/wlp/**"/>
    </delete>
    <unzip src="${cache.file}" dest="target/novaris"/>
    <chmod perm="755" dir="target/novaris/wlp/bin" includes="*"/>
    <touch file="target/${cache.key}.unpacked"/>
  </target>
</project>
