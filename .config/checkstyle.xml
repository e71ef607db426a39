<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is Spotless's job; these are the checks a formatter cannot make. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="BeforeExecutionExclusionFileFilter">
    <property name="fileNamePattern" value="module-info\.java$"/>
  </module>
  <module name="FileLength"><property name="max" value="450"/><property name="fileExtensions" value="java"/></module>
  <module name="SuppressionSingleFilter">
    <property name="checks" value="MissingJavadoc.*"/>
    <property name="files" value="src[\\/]test[\\/]|mancala-(bench|web)[\\/]"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="teavm"/>
    <property name="files" value="src[\\/]test[\\/]|mancala-(bench|cli)[\\/]"/>
  </module>
  <module name="TreeWalker">
    <module name="RegexpSinglelineJava">
      <property name="id" value="teavm"/>
      <property name="format" value="\.distinct\(\)|\bsynchronized\b"/>
      <property name="message" value="TeaVM gets this wrong: distinct lets repeats through, and monitors break its WebAssembly."/>
    </module>
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="FinalClass"/>
    <module name="ModifierOrder"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="OneTopLevelClass"/>
    <module name="RedundantModifier"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="UpperEll"/>
    <module name="ConstantName"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="ParameterName"/>
    <module name="TypeName"/>
    <module name="MethodLength"><property name="max" value="100"/></module>
    <module name="MissingJavadocType"/>
    <module name="MissingJavadocMethod"><property name="scope" value="protected"/></module>
    <module name="TodoComment"><property name="format" value="TODO|FIXME"/></module>
  </module>
</module>
