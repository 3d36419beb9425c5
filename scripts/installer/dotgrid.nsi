; One user, no administrator. Only standard controls, so that a screen reader reads every page.
; Books, saved games and a liblouis that the user set up are elsewhere, and are never touched.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
Name "dotgrid"
OutFile "${OUT}"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\dotgrid"
InstallDir "$LOCALAPPDATA\Programs\dotgrid"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!include MUI2.nsh
!define MUI_WELCOMEPAGE_TEXT "dotgrid makes grid puzzles usable without sight.$\n$\nIt is installed for you alone, and needs no administrator. Your books and saved games are kept."
!define MUI_FINISHPAGE_RUN "$INSTDIR\dotgrid-app.exe"
!define MUI_FINISHPAGE_RUN_TEXT "&Open dotgrid now"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing. Half of one removed would not start again.
!macro RemoveRuntime
  IfFileExists "$INSTDIR\runtime\start.py" 0 removed
  again:
    ClearErrors
    FileOpen $0 "$INSTDIR\runtime\python.exe" a
    IfErrors 0 closed
    MessageBox MB_RETRYCANCEL "dotgrid is running. Press Quit in its page, close any game, and try again." /SD IDCANCEL IDRETRY again
    Abort
  closed:
    FileClose $0
    RMDir /r "$INSTDIR\runtime"
  removed:
!macroend

Section
  !insertmacro RemoveRuntime
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\dotgrid.lnk" "$INSTDIR\dotgrid-app.exe"
  CreateShortcut "$SMPROGRAMS\Play dotgrid.lnk" "$INSTDIR\dotgrid.exe" "--choose-a-game"
  WriteRegStr HKCU "${KEY}" DisplayName "dotgrid"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveRuntime
  Delete "$INSTDIR\dotgrid.exe"
  Delete "$INSTDIR\dotgrid-app.exe"
  Delete "$INSTDIR\Licences.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\dotgrid.lnk"
  Delete "$SMPROGRAMS\Play dotgrid.lnk"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
