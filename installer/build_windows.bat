@echo off
rem Build the release files in dist\release on Windows. They are 64-bit or 32-bit as the Python is. Needs NSIS.
rem Usage: installer\build_windows.bat [path\to\python.exe]     (Python 3.8 for Windows 7)
setlocal
set "PYTHON=%~1"
if "%PYTHON%"=="" set "PYTHON=python"
cd /d "%~dp0.."
"%PYTHON%" -m venv --clear build\venv
if errorlevel 1 exit /b 1
build\venv\Scripts\python.exe -m pip install . -r installer\requirements.txt
if errorlevel 1 exit /b 1
rem The source of charset-normalizer is quick enough, and much smaller than its compiled form.
del /q build\venv\Lib\site-packages\charset_normalizer\*.pyd 2>nul
rem Without Visual C++ this compiles nothing, and the .exe gets the slow engine.
if exist build\exe-engine rmdir /s /q build\exe-engine
build\venv\Scripts\python.exe setup.py -q build_ext -b build\exe-engine
build\venv\Scripts\python.exe -m PyInstaller -y build.spec
if errorlevel 1 exit /b 1
set "PATH=%PATH%;%ProgramFiles(x86)%\NSIS;%ProgramFiles%\NSIS"
build\venv\Scripts\python.exe -m installer.release
if errorlevel 1 exit /b 1
