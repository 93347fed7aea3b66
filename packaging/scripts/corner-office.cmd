@echo off
rem The corner-office command, on the Node that came with it.
"%~dp0node\node.exe" "%~dp0lib\cli\bin.js" %*
