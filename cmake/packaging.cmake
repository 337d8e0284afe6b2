# What `cmake --install` puts where. There are two components: `player`, and `referee`, which needs the other.
set(packaging ${PROJECT_SOURCE_DIR}/cmake/packaging)

if(WIN32)
    set(programs .)
else()
    set(programs bin)
endif()
install(TARGETS estafette-player RUNTIME DESTINATION ${programs} COMPONENT player)
install(TARGETS estafette-referee estafette RUNTIME DESTINATION ${programs} COMPONENT referee)

# Not in share/doc, which a system may leave out: F1 needs it.
# A player has only his own pages: the others have pictures of the bundled scenarios' true maps.
set(players_docs "/(player|writing|desk|generals|cups|rules|battles)\\.md$|/cup(-fr)?\\.png$")
install(DIRECTORY docs DESTINATION share/estafette COMPONENT player FILES_MATCHING REGEX ${players_docs})
install(DIRECTORY docs DESTINATION share/estafette COMPONENT referee PATTERN take-screenshots EXCLUDE REGEX ${players_docs} EXCLUDE)

install(DIRECTORY maps rulesets DESTINATION share/estafette COMPONENT referee)

if(WIN32)
    include(cmake/windows/install.cmake)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
    include(cmake/packaging/debian.cmake)
endif()
