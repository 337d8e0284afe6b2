# Secrets live in the umpire's wing (docs/architecture.md). This writes down everything that the player app links, at any
# remove, for the test that checks it.
function(linked_by target found)
    get_target_property(libraries ${target} LINK_LIBRARIES)
    foreach(library IN LISTS libraries)
        if(TARGET ${library} AND NOT library IN_LIST ${found})
            list(APPEND ${found} ${library})
            linked_by(${library} ${found})
        endif()
    endforeach()
    set(${found} ${${found}} PARENT_SCOPE)
endfunction()

set(player_links "")
linked_by(estafette-player player_links)
list(JOIN player_links "\n" player_links)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/player_links.txt CONTENT "${player_links}\n")
