# One library a folder. Each names only the folders that it needs, so they can form no cycle.
function(core_folder name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_library(core_${name} STATIC ${sources})
    target_link_libraries(core_${name} ${ARGN})
    target_precompile_headers(core_${name} REUSE_FROM core_headers)
endfunction()

file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(core_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
target_precompile_headers(core_headers PRIVATE
    <algorithm> <cmath> <filesystem> <functional> <map> <memory> <optional> <set> <span> <string> <variant> <vector>)

core_folder(base PUBLIC tl::expected
    PRIVATE Boost::headers fmt::fmt ICU::uc nlohmann_json::nlohmann_json OpenSSL::Crypto tomlplusplus::tomlplusplus ${LIBCSV})
set_source_files_properties(base/web_request.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
core_folder(map PUBLIC core_base PRIVATE Boost::headers)
core_folder(rules PUBLIC core_base)
core_folder(knowledge PUBLIC core_map core_rules)
core_folder(planning PUBLIC core_knowledge)
core_folder(staff PUBLIC core_planning)
# ---- The line: nothing above it, and nothing in player-app/, may use what follows. See cmake/the_line.cmake.
core_folder(cup PUBLIC core_knowledge)
core_folder(nach_paris PUBLIC core_cup)
core_folder(world PUBLIC core_nach_paris)
core_folder(scenario PUBLIC core_world)
core_folder(operations PUBLIC core_world core_planning)
core_folder(battle PUBLIC core_operations)
core_folder(overrides PUBLIC core_battle)
core_folder(turn PUBLIC core_overrides core_staff)
core_folder(store PUBLIC core_world PRIVATE SQLiteCpp SQLite::SQLite3 Threads::Threads ${LIBZSTD})
core_folder(host PUBLIC core_turn core_store core_scenario)

core_folder(debrief PUBLIC core_host)
core_folder(workshop PUBLIC core_scenario)
core_folder(rehearsal PUBLIC core_host Threads::Threads)

# The message catalogue is compiled in, so that even "the data folder is missing" can be said.
foreach(language en fr)
    file(GLOB catalogue CONFIGURE_DEPENDS base/messages/${language}/*.toml)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogue})
    foreach(part IN LISTS catalogue)
        file(READ ${part} text)
        string(APPEND CATALOGUE_${language} "R\"toml(${text})toml\",\n")
    endforeach()
endforeach()
configure_file(base/built_in.cpp.in built_in.cpp @ONLY)
target_sources(core_base PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp)
