; Installs for one user, and so needs no administrator. Given: VERSION, FILES, ICON and OUTPUT.
; The user's data lies in $LOCALAPPDATA\livret, which nothing here touches.

Target amd64-unicode
Name Livret
BrandingText "Livret ${VERSION}"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor lzma
InstallDir "$LOCALAPPDATA\Programs\Livret"

!define CLASSES Software\Classes
!define ENTRY Software\Microsoft\Windows\CurrentVersion\Uninstall\Livret
!define PROGRAM "$INSTDIR\bin\livret.exe"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"

!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(kept)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German

!macro Text name english french german
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_FRENCH} "${french}"
  LangString ${name} ${LANG_GERMAN} "${german}"
!macroend

!insertmacro Text running "Close Livret first." "Fermez d’abord Livret." "Schließen Sie zuerst Livret."
!insertmacro Text kept "Livret will be removed. Your lists, rules and events are kept." \
  "Livret va être supprimé. Vos listes, règles et tournois sont conservés." \
  "Livret wird entfernt. Ihre Listen, Regeln und Turniere bleiben erhalten."
!insertmacro Text livret "Livret army list" "Liste d’armée Livret" "Livret-Armeeliste"
!insertmacro Text livret-pack "Livret rule pack" "Pack de règles Livret" "Livret-Regelpaket"
!insertmacro Text livret-event "Livret event" "Tournoi Livret" "Livret-Turnier"
!insertmacro Text livret-desk "Livret organiser’s desk" "Bureau d’organisateur Livret" "Livret-Turnierbüro"

!macro AddType extension
  WriteRegStr HKCU "${CLASSES}\.${extension}" "" "Livret.${extension}"
  WriteRegStr HKCU "${CLASSES}\Livret.${extension}" "" "$(${extension})"
  WriteRegStr HKCU "${CLASSES}\Livret.${extension}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\Livret.${extension}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro RemoveType extension
  DeleteRegKey HKCU "${CLASSES}\.${extension}"
  DeleteRegKey HKCU "${CLASSES}\Livret.${extension}"
!macroend

!macro ForEachType action
  !insertmacro ${action} livret
  !insertmacro ${action} livret-pack
  !insertmacro ${action} livret-event
  !insertmacro ${action} livret-desk
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

; A running program cannot be deleted, and then nothing else is.
!macro RemoveFiles
  ${If} ${FileExists} "${PROGRAM}"
    ${Do}
      Delete "${PROGRAM}"
      ${IfNot} ${FileExists} "${PROGRAM}"
        ${Break}
      ${EndIf}
      MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDRETRY +2
      Abort
    ${Loop}
    RMDir /r "$INSTDIR\bin"
    RMDir /r "$INSTDIR\etc"
    RMDir /r "$INSTDIR\share"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
!macroend

Section
  !insertmacro RemoveFiles
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath "$DOCUMENTS" ; where the program starts
  CreateShortcut "$SMPROGRAMS\Livret.lnk" "${PROGRAM}"
  !insertmacro ForEachType AddType

  WriteRegStr HKCU "${ENTRY}" DisplayName Livret
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveFiles
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Livret.lnk"
  !insertmacro ForEachType RemoveType
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
