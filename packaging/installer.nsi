; The Windows installer, for one user and without an administrator. build_app.py sets the defines,
; since a path to read from needs the slashes of the system that builds.
; NSIS for Windows ships only 32-bit stubs. Wine without 32-bit libraries needs the other target.
!ifdef TARGET
  Target ${TARGET}
!endif
Unicode true
Name "QtCheckers"
OutFile "${OUTPUT}"
Icon "${ICON}"
UninstallIcon "${ICON}"
InstallDir "$LOCALAPPDATA\Programs\QtCheckers"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor lzma

!define WINDOW "$INSTDIR\qtcheckers-window.exe"
!define TYPE "Software\Classes\QtCheckers.Game"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\QtCheckers"

Page license
Page instfiles
UninstPage uninstConfirm
UninstPage instfiles
LicenseData "${NOTICE}"
UninstallText "This removes the program. Your games, settings and plugins stay."

Section
  RMDir /r "$INSTDIR\_internal"  ; an earlier version's libraries must not mix with these
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\QtCheckers.lnk" "${WINDOW}"

  WriteRegStr HKCU "Software\Classes\.qtc" "" "QtCheckers.Game"
  WriteRegStr HKCU "${TYPE}" "" "QtCheckers game"
  WriteRegStr HKCU "${TYPE}\DefaultIcon" "" "${WINDOW},0"
  WriteRegStr HKCU "${TYPE}\shell\open\command" "" '"${WINDOW}" "%1"'
  System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"  ; file types have changed

  WriteRegStr HKCU "${LISTING}" "DisplayName" "QtCheckers"
  WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTING}" "DisplayIcon" "${WINDOW}"
  WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
  WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1
SectionEnd

; The user's own data is in $LOCALAPPDATA\QtCheckers, which this leaves alone.
Section "Uninstall"
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
  Delete "$INSTDIR\qtcheckers.exe"
  Delete "${WINDOW}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\QtCheckers.lnk"
  ReadRegStr $0 HKCU "Software\Classes\.qtc" ""
  StrCmp $0 "QtCheckers.Game" 0 +2
    DeleteRegKey HKCU "Software\Classes\.qtc"
  DeleteRegKey HKCU "${TYPE}"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
