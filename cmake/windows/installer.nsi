; Installs for one user, so it needs no administrator. `package` gives VERSION, OUT, ICON, and STAGE, which holds the
; folders `player` and `referee` and the list of their files. /S is silent, /PLAYER leaves out the umpire's part, and
; /D=FOLDER, which must come last, says where.
Target amd64-unicode
Name Estafette
OutFile "${OUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Estafette"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Estafette"
InstallDirRegKey HKCU "${LISTED}" InstallLocation
BrandingText "Estafette ${VERSION}"

!include FileFunc.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_COMPONENTSPAGE_TEXT_TOP $(Choose)
!define MUI_FINISHPAGE_TEXT $Advice
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN "$INSTDIR\$Program"
!define MUI_UNCONFIRMPAGE_TEXT_TOP $(Stay)
Var Advice
Var Program
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French

!macro Say NAME ENGLISH FRENCH
    LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
    LangString ${NAME} ${LANG_FRENCH} "${FRENCH}"
!macroend
!insertmacro Say Player "Estafette Player" "Estafette Joueur"
!insertmacro Say Umpire "Estafette Umpire" "Estafette Arbitre"
!insertmacro Say Campaign "Estafette campaign" "Campagne Estafette"
!insertmacro Say Scenario "Estafette scenario" "Scénario Estafette"
!insertmacro Say Choose "If you will only play, untick the umpire's app. It holds the scenarios, with both sides' secrets." \
    "Si vous ne faites que jouer, décochez l’application de l’arbitre. Elle contient les scénarios, avec les secrets des deux camps."
!insertmacro Say Installed "Estafette is in the Start menu. F1 opens its manual." \
    "Estafette est dans le menu Démarrer. F1 ouvre son manuel."
!insertmacro Say Firewall "When you first host, Windows asks whether to let it through the firewall. Tick both private and public networks, and allow it, or no phone will get in." \
    "À la première campagne, Windows demande s’il faut le laisser passer le pare-feu. Cochez les réseaux privés et publics, puis autorisez, sinon aucun téléphone n’entrera."
!insertmacro Say Stay "This removes the programs. Your campaigns, scenarios and backups stay." \
    "Ceci retire les programmes. Vos campagnes, scénarios et sauvegardes restent."
!insertmacro Say Running "Estafette is open. Close it, and try again." "Estafette est ouvert. Fermez-le, puis réessayez."

; A program that is running cannot be opened for writing.
!macro RequireClosed NAME
    ${DoWhile} ${FileExists} "$INSTDIR\${NAME}.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\${NAME}.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(Running) /SD IDCANCEL IDCANCEL`
            Abort $(Running)
        ${EndIf}
    ${Loop}
!macroend
!macro RequireAllClosed
    !insertmacro RequireClosed estafette-player
    !insertmacro RequireClosed estafette-referee
    !insertmacro RequireClosed estafette
!macroend

!macro Associate ENDING CAPTION
    WriteRegStr HKCU "Software\Classes\.${ENDING}" "" "Estafette.${ENDING}"
    WriteRegStr HKCU "Software\Classes\Estafette.${ENDING}" "" "${CAPTION}"
    WriteRegStr HKCU "Software\Classes\Estafette.${ENDING}\DefaultIcon" "" "$INSTDIR\estafette-referee.exe,0"
    WriteRegStr HKCU "Software\Classes\Estafette.${ENDING}\shell\open\command" "" '"$INSTDIR\estafette-referee.exe" "%1"'
!macroend
!macro Dissociate ENDING
    DeleteRegKey HKCU "Software\Classes\Estafette.${ENDING}"
    ReadRegStr $0 HKCU "Software\Classes\.${ENDING}" ""
    ${If} $0 == "Estafette.${ENDING}"
        DeleteRegKey HKCU "Software\Classes\.${ENDING}"
    ${EndIf}
!macroend
!define AssociationsChanged "System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'"

Section !$(Player)
    SectionIn RO
    !insertmacro RequireAllClosed
    ; The version before takes its own files away.
    ReadRegStr $0 HKCU "${LISTED}" InstallLocation
    ${If} ${FileExists} "$0\Uninstall Estafette.exe"
        ExecWait '"$0\Uninstall Estafette.exe" /S _?=$0'
        Delete "$0\Uninstall Estafette.exe"
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${STAGE}/player/*"
    WriteUninstaller "$INSTDIR\Uninstall Estafette.exe"
    CreateShortcut "$SMPROGRAMS\$(Player).lnk" "$INSTDIR\estafette-player.exe"
    WriteRegStr HKCU "${LISTED}" DisplayName Estafette
    WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\estafette-player.exe"
    WriteRegStr HKCU "${LISTED}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\Uninstall Estafette.exe"'
    WriteRegDWORD HKCU "${LISTED}" NoModify 1
    WriteRegDWORD HKCU "${LISTED}" NoRepair 1
    StrCpy $Program estafette-player.exe
    StrCpy $Advice $(Installed)
SectionEnd

Section $(Umpire) UmpiresPart
    File /r "${STAGE}/referee/*"
    CreateShortcut "$SMPROGRAMS\$(Umpire).lnk" "$INSTDIR\estafette-referee.exe"
    !insertmacro Associate campaign $(Campaign)
    !insertmacro Associate estafette $(Scenario)
    ${AssociationsChanged}
    StrCpy $Program estafette-referee.exe
    StrCpy $Advice "$(Installed)$\r$\n$\r$\n$(Firewall)"
SectionEnd

Function .onInit
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /PLAYER $1
    ${IfNot} ${Errors}
        SectionSetFlags ${UmpiresPart} 0
    ${EndIf}
FunctionEnd

; Only the files that were installed go, and only the folders that are then empty.
Section Uninstall
    !insertmacro RequireAllClosed
    !include "${STAGE}/removals.nsh"
    Delete "$INSTDIR\Uninstall Estafette.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Estafette Player.lnk"
    Delete "$SMPROGRAMS\Estafette Joueur.lnk"
    Delete "$SMPROGRAMS\Estafette Umpire.lnk"
    Delete "$SMPROGRAMS\Estafette Arbitre.lnk"
    !insertmacro Dissociate campaign
    !insertmacro Dissociate estafette
    ${AssociationsChanged}
    DeleteRegKey HKCU "${LISTED}"
SectionEnd
