@echo off
rem The one step on Windows: build the release files, run the tests, and then install, play and uninstall the .exe.
rem Usage: tools\check_windows.bat [path\to\python.exe]     Leave the mouse and the keyboard alone while it runs.
setlocal
cd /d "%~dp0.."
set FAILED=0
call installer\build_windows.bat %1
if errorlevel 1 set FAILED=1
rem The test tools are added only now, so that none of them can get into the .exe.
build\venv\Scripts\python.exe -m pip install -q ".[test]"
if errorlevel 1 exit /b 1
set "GOBANG_ENGINE=%CD%\build\exe-engine"
build\venv\Scripts\python.exe -m pytest -q -rs -n auto --ignore tests\view --ignore tests\acceptance
if errorlevel 1 set FAILED=1
rem These need the keyboard's focus, so they run one at a time.
set "GOBANG_RELEASE=%CD%\dist\release"
build\venv\Scripts\python.exe -m pytest -q -rs tests\view tests\acceptance
if errorlevel 1 set FAILED=1
exit /b %FAILED%
