; The setup program, for one user and without elevation. release.py compiles it and defines what is in capitals.
; Options: /S, /ASSOCIATE, /NODESKTOP and, last of all, /D=folder.
Target ${TARGET}
SetCompressor /SOLID ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh

!define /ifndef CALL_FROM_UPDATE AddDllDirectory ; Python 3.8 needs it, and Windows 7 gets it with an update.
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Gobang"
!define CLASSES "Software\Classes"
!define FILE_TYPE "Gobang.Record"
!define OWN_FILES "gobang-files.txt" ; Nothing is ever deleted that this list does not name.
!define EXIT_RUNNING 3
!define EXIT_UNSUITABLE_WINDOWS 4

Name "$(Name)"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Gobang"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "Gobang ${VERSION}"
AllowSkipFiles off

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\Gobang.exe"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SavesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses between them.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text name english chinese
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
!macroend
!insertmacro Text Name "Gobang" "五子棋"
!insertmacro Text Desktop "Shortcut on the desktop" "桌面快捷方式"
!insertmacro Text Associate "Open game records (.sgf .psq .lib .pos .rif)" "打开棋谱文件（.sgf .psq .lib .pos .rif）"
!insertmacro Text Record "Five-in-a-row record" "五子棋棋谱"
!insertmacro Text SavesStay "Gobang will be removed. Your saved games, leaderboard and settings are kept." \
    "即将卸载五子棋。存档、排行榜和设置都会保留。"
!insertmacro Text Running "Gobang is running, or its folder is read-only. Close the game, then choose Retry." \
    "五子棋正在运行，或其文件夹为只读。请关闭游戏，然后点击“重试”。"
!insertmacro Text NeedsUpdate \
    "Gobang needs the Windows 7 update KB3063858 (or KB2533623). Install it from Microsoft, then run this again." \
    "五子棋需要 Windows 7 更新 KB3063858（或 KB2533623）。请先从微软安装该更新，再运行本程序。"
!insertmacro Text Needs64 "This Windows is 32-bit. Use the 32-bit setup program." \
    "此 Windows 是 32 位的，请使用 32 位安装程序。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Gobang"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Gobang 五子棋 setup"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!macro Stop status message
    MessageBox MB_OK|MB_ICONSTOP "${message}" /SD IDOK
    SetErrorLevel ${status}
    Quit
!macroend

; A running program cannot be opened for writing. It is never ended from here: it may be in a network game.
!macro WaitUntilClosed folder
    ${DoWhile} ${FileExists} "${folder}\Gobang.exe"
        ClearErrors
        FileOpen $0 "${folder}\Gobang.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
            SetErrorLevel ${EXIT_RUNNING}
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro RemoveFiles folder
    ${If} ${FileExists} "${folder}\${OWN_FILES}"
        FileOpen $0 "${folder}\${OWN_FILES}" r
        ${Do}
            FileReadUTF16LE $0 $1
            StrCpy $1 $1 -2
            ${IfThen} $1 == "" ${|} ${Break} ${|}
            Delete "${folder}\$1"
            RMDir "${folder}\$1" ; Only if it is an empty folder.
        ${Loop}
        FileClose $0
        Delete "${folder}\${OWN_FILES}"
        Delete "${folder}\Uninstall.exe"
        RMDir "${folder}"
    ${EndIf}
!macroend

; A shortcut's name depends on the language, so its path is remembered.
!macro AddShortcut name folder
    CreateShortcut "${folder}\$(Name).lnk" "$INSTDIR\Gobang.exe"
    WriteRegStr HKCU "${KEY}" ${name} "${folder}\$(Name).lnk"
!macroend

!macro RemoveShortcut name
    ReadRegStr $0 HKCU "${KEY}" ${name}
    ${IfThen} $0 != "" ${|} Delete $0 ${|}
!macroend

!macro ForEachExtension action
    !insertmacro ${action} .sgf
    !insertmacro ${action} .psq
    !insertmacro ${action} .lib
    !insertmacro ${action} .pos
    !insertmacro ${action} .rif
!macroend

; Gobang joins "Open with". It becomes the default only where there is none.
!macro Associate extension
    ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
    ReadRegStr $1 HKCR "${extension}" ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU "${CLASSES}\${extension}" "" "${FILE_TYPE}"
    ${EndIf}
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "${FILE_TYPE}" ""
!macroend

!macro Dissociate extension
    ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegValue HKCU "${CLASSES}\${extension}" ""
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "${FILE_TYPE}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}"
!macroend

!macro Unregister
    !insertmacro RemoveShortcut StartMenuShortcut
    !insertmacro RemoveShortcut DesktopShortcut
    !insertmacro ForEachExtension Dissociate
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegKey HKCU "${KEY}"
!macroend

!macro RefreshExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section "$(Name)"
    SectionIn RO
    ReadRegStr $R0 HKCU "${KEY}" InstallLocation
    !insertmacro WaitUntilClosed $INSTDIR
    ${If} $R0 != ""
        !insertmacro WaitUntilClosed $R0
        !insertmacro RemoveFiles $R0
    ${EndIf}
    !insertmacro RemoveFiles $INSTDIR
    !insertmacro Unregister

    SetOutPath $INSTDIR
    File "/oname=${OWN_FILES}" "${LISTING}"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    File /r "${FILES}"
    !insertmacro AddShortcut StartMenuShortcut $SMPROGRAMS
    WriteRegStr HKCU "${KEY}" DisplayName "Gobang 五子棋"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\Gobang.exe"
    WriteRegStr HKCU "${KEY}" Publisher "The Gobang authors"
    WriteRegStr HKCU "${KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section "$(Desktop)" DESKTOP_SECTION
    !insertmacro AddShortcut DesktopShortcut $DESKTOP
SectionEnd

Section /o "$(Associate)" ASSOCIATE_SECTION
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(Record)"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\Gobang.exe,0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\Gobang.exe" "%1"'
    !insertmacro ForEachExtension Associate
SectionEnd

Section
    !insertmacro RefreshExplorer
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed $INSTDIR
    !insertmacro RemoveFiles $INSTDIR
    !insertmacro Unregister
    !insertmacro RefreshExplorer
SectionEnd

Function CheckWindows
    !if "${BITS} ${TARGET}" == "64 x86-unicode"
        ReadEnvStr $0 PROCESSOR_ARCHITEW6432
        ${If} $0 == ""
            !insertmacro Stop ${EXIT_UNSUITABLE_WINDOWS} "$(Needs64)"
        ${EndIf}
    !endif
    System::Call "kernel32::GetModuleHandleW(w 'kernel32.dll') p .r0"
    System::Call "kernel32::GetProcAddress(p r0, m '${CALL_FROM_UPDATE}') p .r0"
    ${If} $0 == 0
        !insertmacro Stop ${EXIT_UNSUITABLE_WINDOWS} "$(NeedsUpdate)"
    ${EndIf}
FunctionEnd

; An upgrade starts from the choices of the last install. The command line overrides them.
Function ChooseSections
    ReadRegStr $0 HKCU "${KEY}" InstallLocation
    ReadRegStr $1 HKCU "${KEY}" DesktopShortcut
    ${If} $0 != ""
    ${AndIf} $1 == ""
        !insertmacro UnselectSection ${DESKTOP_SECTION}
    ${EndIf}
    ReadRegStr $0 HKCU "${CLASSES}\${FILE_TYPE}" ""
    ${If} $0 != ""
        !insertmacro SelectSection ${ASSOCIATE_SECTION}
    ${EndIf}
    ${GetParameters} $R0
    ClearErrors
    ${GetOptions} $R0 /NODESKTOP $0
    ${IfNot} ${Errors}
        !insertmacro UnselectSection ${DESKTOP_SECTION}
    ${EndIf}
    ClearErrors
    ${GetOptions} $R0 /ASSOCIATE $0
    ${IfNot} ${Errors}
        !insertmacro SelectSection ${ASSOCIATE_SECTION}
    ${EndIf}
FunctionEnd

Function .onInit
    Call CheckWindows
    Call ChooseSections
FunctionEnd
