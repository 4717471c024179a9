<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.novaris</groupId>
    <artifactId>novaris</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>novaris-ear</artifactId>
  <packaging>ear</packaging>
  <description>The EAR, the package, and the tests that need a server.</description>

  <dependencies>
    <dependency>
      <groupId>org.novaris</groupId>
      <artifactId>novaris-platform</artifactId>
      <type>ejb</type>
    </dependency>
    <dependency>
      <groupId>org.novaris</groupId>
      <artifactId>novaris-policy-core</artifactId>
      <type>ejb</type>
    </dependency>
    <dependency>
      <groupId>org.novaris</groupId>
      <artifactId>novaris-claims-intake</artifactId>
      <type>ejb</type>
    </dependency>
    <dependency>
      <groupId>org.novaris</groupId>
      <artifactId>novaris-notification-jms</artifactId>
      <type>ejb</type>
    </dependency>
    <dependency>
      <groupId>org.novaris</groupId>
      <artifactId>novaris-web</artifactId>
      <version>${project.version}</version>
      <type>war</type>
    </dependency>
    <dependency>
      <groupId>org.novaris</groupId>
      <artifactId>novaris-launcher</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.novaris</groupId>
      <artifactId>novaris-broker</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.novaris</groupId>
      <artifactId>novaris-client</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.h2database</groupId>
      <artifactId>h2</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.postgresql</groupId>
      <artifactId>postgresql</artifactId>
      <version>42.7.15</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.icegreen</groupId>
      <artifactId>greenmail</artifactId>
      <version>2.1.13</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>jakarta.platform</groupId>
      <artifactId>jakarta.jakartaee-api</artifactId>
    </dependency>
  </dependencies>

  <properties>
    <liberty.version>26.0.0.3</liberty.version>
  </properties>

  <build>
    <finalName>novaris</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-ear-plugin</artifactId>
        <configuration>
          <version>10</version>
          <applicationName>novaris</applicationName>
          <defaultLibBundleDir>lib</defaultLibBundleDir>
          <outputFileNameMapping>@{artifactId}@.@{extension}@</outputFileNameMapping>
          <!-- Liberty provides the Jakarta APIs and XML binding. -->
          <packagingExcludes>lib/jakarta.*,lib/jaxb-*,lib/txw2.jar,lib/istack-*,lib/angus-*</packagingExcludes>
          <workDirectory>${project.build.directory}/ear</workDirectory>
          <skinnyWars>true</skinnyWars>
          <archive>
            <compress>false</compress>
          </archive>
          <modules>
            <webModule>
              <groupId>org.novaris</groupId>
              <artifactId>novaris-web</artifactId>
              <contextRoot>/</contextRoot>
            </webModule>
          </modules>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>get</goal>
            </goals>
            <configuration>
              <artifact>io.openliberty:openliberty-runtime:${liberty.version}:zip</artifact>
              <transitive>false</transitive>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <copy file="${com.h2database:h2:jar}" tofile="target/jdbc/h2.jar" overwrite="true"/>
                <copy file="${org.postgresql:postgresql:jar}" tofile="target/jdbc/postgresql.jar" overwrite="true"/>
                <ant antfile="src/package/build.xml">
                  <property name="root" location=".."/>
                  <property name="target" value="${project.build.directory}"/>
                  <property name="cache" value="${settings.localRepository}/.cache/novaris"/>
                  <property name="liberty.runtime"
                            value="${settings.localRepository}/io/openliberty/openliberty-runtime/${liberty.version}/openliberty-runtime-${liberty.version}.zip"/>
                </ant>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <!-- An EAR's lifecycle has no tests of its own. -->
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testResources</id>
            <goals>
              <goal>testResources</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>testCompile</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <classesDirectory>${project.build.outputDirectory}</classesDirectory>
          <failIfNoSpecifiedTests>true</failIfNoSpecifiedTests>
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
</project>
