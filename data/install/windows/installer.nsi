; The installer, for one user and so without an administrator. scripts/package-windows defines VERSION, FILES (the folder
; to install), REMOVALS (the lines that delete just those files), ICON and OUTPUT.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define NAME "The Big Game"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\TheBigGame"
!define TYPE "TheBigGame.Campaign"

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\biggame.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French

LangString Campaign ${LANG_ENGLISH} "The Big Game campaign"
LangString Campaign ${LANG_GERMAN} "Kampagne für The Big Game"
LangString Campaign ${LANG_FRENCH} "Campagne de The Big Game"
LangString Running ${LANG_ENGLISH} "The Big Game is open. Close it, and try again."
LangString Running ${LANG_GERMAN} "The Big Game ist geöffnet. Schließe es und versuche es noch einmal."
LangString Running ${LANG_FRENCH} "The Big Game est ouvert. Fermez-le, puis réessayez."
LangString Locked ${LANG_ENGLISH} "Nothing can be written to $INSTDIR. Choose a folder of your own."
LangString Locked ${LANG_GERMAN} "In $INSTDIR kann nichts geschrieben werden. Wähle einen eigenen Ordner."
LangString Locked ${LANG_FRENCH} "Impossible d’écrire dans $INSTDIR. Choisissez un dossier à vous."

; Half a program would be left if its files were changed while it runs. Both programs hold this library.
!macro AwaitClosing
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +3
        SetErrorLevel 1
        Quit
    ${Loop}
!macroend

Section
    !insertmacro AwaitClosing
    ClearErrors
    CreateDirectory "$INSTDIR"
    GetTempFileName $0 "$INSTDIR"
    ${If} ${Errors}
        MessageBox MB_OK|MB_ICONSTOP "$(Locked)" /SD IDOK
        Abort
    ${EndIf}
    Delete $0
    ; An earlier release knows its own files, some of which this one may not have.
    ${If} ${FileExists} "$INSTDIR\Qt6Core.dll"
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
    ${AndIf} ${FileExists} "$INSTDIR\biggame.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\biggame.exe"

    WriteRegStr HKCU "Software\Classes\.biggame" "" "${TYPE}"
    WriteRegStr HKCU "Software\Classes\${TYPE}" "" "$(Campaign)"
    WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" "$INSTDIR\biggame.exe,0"
    WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"$INSTDIR\biggame.exe" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\biggame.exe,0"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

; File by file, and never a whole folder: a GM may have kept a campaign there.
Section Uninstall
    !insertmacro AwaitClosing
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${NAME}.lnk"
    ReadRegStr $0 HKCU "Software\Classes\.biggame" ""
    ${If} $0 == "${TYPE}"
        DeleteRegKey HKCU "Software\Classes\.biggame"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${TYPE}"
    DeleteRegKey HKCU "${ENTRY}"
    ${RefreshShellIcons}
SectionEnd
