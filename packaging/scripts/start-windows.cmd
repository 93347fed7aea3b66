@echo off
title Corner Office
rem Windows runs a file inside a ZIP by unpacking that file alone.
if not exist "%~dp0program\node\node.exe" goto incomplete

echo Starting Corner Office. Your browser will open in a moment.
"%~dp0program\node\node.exe" "%~dp0program\lib\cli\bin.js" start --open %* <nul
rem A crash can end with a negative code, which "if errorlevel 1" would miss.
if %errorlevel% equ 0 exit /b 0
echo.
echo Corner Office has stopped. The reason is above.
goto wait

:incomplete
echo This file needs the "program" folder that came beside it.
echo If they are in a ZIP, right-click the ZIP and choose Extract All. Then start from the new folder.

:wait
pause
exit /b 1
