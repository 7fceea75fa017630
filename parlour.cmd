@echo off
rem Starts Parlour. In a checkout it first builds, if there is no build or the sources are newer.
setlocal
for %%d in ("%~dp0.") do set "HERE=%%~fd"

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
set "VERSION="
for /f "tokens=3" %%v in ('call "%JAVA%" -version 2^>^&1 ^| findstr /c:" version "') do set "VERSION=%%~v"
if not defined VERSION (
    echo parlour: Java was not found. Install JDK 17 or newer, or set JAVA_HOME. 1>&2
    exit /b 1
)
for /f "delims=.-+" %%m in ("%VERSION%") do if %%m LSS 17 (
    echo parlour: Java %VERSION% is too old. Install JDK 17 or newer, or set JAVA_HOME to one. 1>&2
    exit /b 1
)

set "APP=%HERE%"
if not exist "%HERE%\pom.xml" goto run
set "APP=%HERE%\launcher\target\parlour"
if not exist "%APP%\lib\launcher.jar" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:HERE; $built = (Get-Item launcher\target\parlour\lib\launcher.jar).LastWriteTime; $all = @(Get-Item pom.xml, core\pom.xml, games-*\pom.xml, launcher\pom.xml, examples\*\pom.xml) + @(Get-Item core\src\main, games-*\src\main, launcher\src\main, launcher\src\assembly, examples\*\src | Get-ChildItem -Recurse); if ($all | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
set "MAVEN="
for /f "tokens=3" %%v in ('mvn -B -v 2^>nul ^| findstr /c:"Apache Maven"') do set "MAVEN=%%v"
if not defined MAVEN (
    echo parlour: Maven was not found. Install Maven 3.6.3 or newer; it builds Parlour. 1>&2
    exit /b 1
)
echo %MAVEN%| findstr /r "^[12]\. ^3\.[0-5]\. ^3\.6\.[0-2]" >nul && (
    echo parlour: Maven %MAVEN% is too old. Install Maven 3.6.3 or newer. 1>&2
    exit /b 1
)
echo Building Parlour. The first build downloads its libraries, which can take a minute. 1>&2
pushd "%HERE%"
call mvn -B -q -Dquick package <nul 1>&2
set "BUILT=%ERRORLEVEL%"
popd
if not "%BUILT%"=="0" (
    echo parlour: The build failed; Maven says why above. 1>&2
    exit /b 1
)

:run
"%JAVA%" -XX:+UseSerialGC -XX:-UsePerfData "-Dparlour.app=%APP%" "-Dparlour.script=%HERE%" -jar "%APP%\lib\launcher.jar" %*
exit /b %ERRORLEVEL%
