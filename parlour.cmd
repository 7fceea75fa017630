@echo off
rem Starts Parlour. In a checkout it first builds, if there is no build or the sources are newer.
rem A path may hold brackets and ampersands, so it is always quoted, and never the argument of a call to a label.
setlocal EnableExtensions DisableDelayedExpansion
set "FLAGS=-XX:+UseSerialGC -XX:-UsePerfData -XX:CompileThresholdScaling=4"
set "PLAIN=abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789:\.~_-() "

rem Java reads its command line in the system's code page, which lacks most alphabets. A short name avoids that.
set "HERE=%~dp0"
call :check_name
if defined UNUSUAL_NAME set "HERE=%~sdp0"
call :check_name
set "HERE=%HERE:~0,-1%"

if defined JAVA_HOME set "JAVA_HOME=%JAVA_HOME:"=%"
if defined PARLOUR_HOME set "PARLOUR_HOME=%PARLOUR_HOME:"=%"

set "JAVA=%HERE%\runtime\bin\java.exe"
if exist "%JAVA%" goto java_version
if not defined JAVA_HOME goto java_on_path
set "JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%JAVA%" goto java_version
>&2 echo parlour: JAVA_HOME is "%JAVA_HOME%", but there is no Java there. Point it at Java 17 or newer.
goto failed

:java_on_path
set "JAVA="
for %%j in (java.exe) do set "JAVA=%%~$PATH:j"
if defined JAVA goto java_version
>&2 echo parlour: Java was not found. Install JDK 17 or newer, or set JAVA_HOME.
goto failed

rem The release file tells the version without the cost of starting a JVM.
:java_version
for %%j in ("%JAVA%") do set "JAVA=%%~fsj"
for %%j in ("%JAVA%") do set "RELEASE=%%~dpj..\release"
set "VERSION="
if not exist "%RELEASE%" goto ask_java
for /f "usebackq tokens=1,2 delims==" %%u in ("%RELEASE%") do if "%%u"=="JAVA_VERSION" set VERSION=%%v
if defined VERSION goto check_java
:ask_java
for /f "tokens=2,3" %%u in ('call "%JAVA%" -version 2^>^&1') do if "%%u"=="version" set VERSION=%%v
if defined VERSION goto check_java
>&2 echo parlour: "%JAVA%" does not run. Install JDK 17 or newer, or set JAVA_HOME.
goto failed

:check_java
set VERSION=%VERSION:"=%
for /f "delims=.-+" %%m in ("%VERSION%") do set "MAJOR=%%m"
if %MAJOR% GEQ 17 goto find_build
>&2 echo parlour: Java %VERSION% is too old. Install JDK 17 or newer, or set JAVA_HOME to one.
goto failed

:find_build
set "APP=%HERE%"
if exist "%HERE%\pom.xml" set "APP=%HERE%\launcher\target\parlour"
set "JAR=%APP%\lib\launcher.jar"
set "ARCHIVE=%APP%\cache\java-%MAJOR%.jsa"
if not exist "%HERE%\pom.xml" goto prepare
if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath ($env:HERE + '\'); $built = (Get-Item launcher\target\parlour\lib\launcher.jar).LastWriteTime; $all = @(Get-Item pom.xml, core\pom.xml, games-*\pom.xml, launcher\pom.xml, examples\*\pom.xml) + @(Get-Item core\src\main, games-*\src\main, launcher\src\main, launcher\src\assembly, examples\*\src | Get-ChildItem -Recurse); if ($all | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto prepare

:build
set "MAVEN="
for /f "tokens=2,3" %%u in ('mvn -B -v 2^>nul') do if "%%u"=="Maven" set "MAVEN=%%v"
if defined MAVEN goto check_maven
>&2 echo parlour: Maven was not found. Install Maven 3.6.3 or newer; it builds Parlour.
goto failed

:check_maven
for /f "tokens=1-3 delims=.-" %%a in ("%MAVEN%") do set /a "MAVEN_NUMBER=%%a * 10000 + %%b * 100 + %%c" 2>nul
if %MAVEN_NUMBER%0 GEQ 306030 goto run_maven
>&2 echo parlour: Maven %MAVEN% is too old. Install Maven 3.6.3 or newer.
goto failed

:run_maven
>&2 echo Building Parlour. The first build downloads its libraries, which can take a minute.
if exist "%ARCHIVE%.stamp" del "%ARCHIVE%.stamp"
pushd "%HERE%\"
call mvn -B -q -Dquick package <nul 1>&2
set "STATUS=%ERRORLEVEL%"
popd
if "%STATUS%"=="0" goto prepare
>&2 echo parlour: The build failed; Maven says why above.
goto failed

rem A class-data archive makes the start several times faster. Without one, Parlour only starts more slowly.
:prepare
set "SHARING="
if defined UNUSUAL_NAME goto try_name
call :describe_archive
set "STAMP="
if exist "%ARCHIVE%.stamp" for /f "usebackq delims=" %%s in ("%ARCHIVE%.stamp") do set "STAMP=%%~s"
if not "%STAMP%"=="%DESCRIPTION%" call :make_archive
if not "%STAMP%"=="%DESCRIPTION%" goto run
if not exist "%ARCHIVE%" goto run
rem The JVM passes over an archive that does not fit, and would say so on standard output.
set SHARING="-XX:SharedArchiveFile=%ARCHIVE%" -Xlog:cds*=off
if %MAJOR% GEQ 25 set SHARING=%SHARING% -Xlog:aot*=off
goto run

rem The drive keeps no short names, so it depends on the code page whether Java can find Parlour.
:try_name
"%JAVA%" %FLAGS% --dry-run -jar "%JAR%" >nul 2>&1
if "%ERRORLEVEL%"=="0" goto run
>&2 echo parlour: Java can't open "%JAR%". Move Parlour to a folder whose path has only English letters and digits.
goto failed

rem A backslash before a quote would escape it, and a drive's name alone is not its root. So a folder ends in a dot.
:run
"%JAVA%" %FLAGS% %SHARING% "-Dparlour.app=%APP%\." "-Dparlour.script=%HERE%\." -jar "%JAR%" %*
set "STATUS=%ERRORLEVEL%"
if "%STATUS%"=="0" exit /b 0
goto hold_window

:failed
set "STATUS=1"

rem After a double click the window would close on the error. Only Explorer ends its command in quote, space, quote.
:hold_window
setlocal EnableDelayedExpansion
set "STARTED_BY=x!CMDCMDLINE!"
set "STARTED_BY=%STARTED_BY:"=#%"
if /i "%STARTED_BY:~-7%"==".cmd# #" pause
exit /b %STATUS%

:check_name
set "UNUSUAL_NAME="
for /f "delims=%PLAIN%" %%c in ("%HERE%") do set "UNUSUAL_NAME=yes"
exit /b

rem An archive fits one Java, one build and one place. A damaged one would crash the JVM, but has another size or age.
:describe_archive
set "DESCRIPTION=%VERSION% %JAR%"
for %%f in ("%JAVA%" "%JAR%" "%ARCHIVE%") do call :describe_file "%%~zf %%~tf"
exit /b

:describe_file
set "DESCRIPTION=%DESCRIPTION%, %~1"
exit /b

rem A Java that can't make an archive gets a stamp without one, so that it is asked only once.
:make_archive
set "DRAFT=%ARCHIVE%.draft.%RANDOM%"
if exist "%DRAFT%" exit /b
mkdir "%DRAFT%" >nul 2>&1
if not exist "%DRAFT%" exit /b
"%JAVA%" %FLAGS% "-XX:ArchiveClassesAtExit=%DRAFT%\archive" "-XX:ErrorFile=%DRAFT%\crash" "-Dparlour.app=%APP%\." -cp "%JAR%" dev.parlour.launcher.startup.CdsTraining --home "%DRAFT%" --no-plugins <nul >"%DRAFT%\output" 2>&1
set "STATUS=%ERRORLEVEL%"
rem The JVM makes its archives read-only. One that another Parlour is using stays, and is replaced at a later start.
if exist "%ARCHIVE%" del /f "%ARCHIVE%" >nul 2>&1
if exist "%ARCHIVE%" goto remove_draft
if "%STATUS%"=="0" move "%DRAFT%\archive" "%ARCHIVE%" >nul 2>&1
call :describe_archive
set "STAMP=%DESCRIPTION%"
>"%ARCHIVE%.stamp" echo "%STAMP%"
:remove_draft
rmdir /s /q "%DRAFT%" >nul 2>&1
exit /b
