# What `cmake --install` puts where, and the two Debian packages that CPack makes of it.
set(packaging ${PROJECT_SOURCE_DIR}/cmake/packaging)

# A program, with what a desktop needs to show it.
function(install_app part)
    set(name estafette-${part})
    install(TARGETS ${name} RUNTIME DESTINATION bin COMPONENT ${part})
    install(FILES ${packaging}/${name}.desktop DESTINATION share/applications COMPONENT ${part})
    install(FILES ${packaging}/icons/${name}.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT ${part})
    install(FILES ${packaging}/icons/${name}.png DESTINATION share/icons/hicolor/128x128/apps COMPONENT ${part})
    install(FILES ${packaging}/copyright DESTINATION share/doc/${name} COMPONENT ${part})
    install_manual_page(${name} ${part})
endfunction()

function(install_manual_page name part)
    set(packed ${PROJECT_BINARY_DIR}/${name}.1.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${packaging}/${name}.1)
    file(ARCHIVE_CREATE OUTPUT ${packed} PATHS ${packaging}/${name}.1 FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    install(FILES ${packed} DESTINATION share/man/man1 COMPONENT ${part})
endfunction()

install_app(player)
# Not in share/doc, which a system may leave out: F1 needs it.
# A player has only his own pages: the others have pictures of the bundled scenarios' true maps.
set(players_docs "/(player|desk|generals|cups|rules|battles)\\.md$|/cup(-fr)?\\.png$")
install(DIRECTORY docs DESTINATION share/estafette COMPONENT player FILES_MATCHING REGEX ${players_docs})
install(DIRECTORY docs DESTINATION share/estafette COMPONENT referee PATTERN take-screenshots EXCLUDE REGEX ${players_docs} EXCLUDE)

install_app(referee)
install(TARGETS estafette RUNTIME DESTINATION bin COMPONENT referee)
install_manual_page(estafette referee)
install(DIRECTORY maps rulesets DESTINATION share/estafette COMPONENT referee)
install(FILES ${packaging}/estafette.xml DESTINATION share/mime/packages COMPONENT referee)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "Estafette's developers <estafette@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "toolkit for multi-room miniatures campaigns")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PLAYER_PACKAGE_NAME estafette-player)
set(CPACK_DEBIAN_PLAYER_DESCRIPTION "A general's desk: his map, orders and letters, in a campaign that an umpire\nruns on the local network. It includes the players' manual.")
# Qt loads these as it runs, so no tool finds them in the programs.
set(CPACK_DEBIAN_PLAYER_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, libssl3, fonts-dejavu-core, fonts-ebgaramond, fonts-symbola")
set(CPACK_DEBIAN_REFEREE_PACKAGE_NAME estafette-referee)
set(CPACK_DEBIAN_REFEREE_DESCRIPTION "The umpire's app and the estafette command, with the maps, rules and\nscenarios of the war of 1870.")
set(CPACK_DEBIAN_REFEREE_PACKAGE_DEPENDS "estafette-player (= ${PROJECT_VERSION})")
# The player's package of 0.1.0 owns the umpire's pages of the manual.
set(CPACK_DEBIAN_REFEREE_PACKAGE_REPLACES "estafette-player (<= 0.1.0)")
set(CPACK_DEBIAN_REFEREE_PACKAGE_RECOMMENDS "shared-mime-info, xdg-utils")
include(CPack)
