find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC core GTest::gmock PRIVATE found::osmium found::protozero found::tiff found::zip found::zlib)
set_source_files_properties(support/osm_writer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_precompile_headers(test_support REUSE_FROM core_headers)

# One program for every test in the folders named.
function(test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "FOLDERS;LINKS;HEADERS")
    list(TRANSFORM given_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX /${other_system}/)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE test_support GTest::gmock ${given_LINKS})
    target_precompile_headers(${name} PRIVATE <filesystem> <fstream> <set> <variant> <gmock/gmock.h> ${given_HEADERS})
    # Tests spend their time in the product, so optimising them would only slow the build.
    target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    if(WIN32)
        describe_program(${name} referee "Estafette tests")  # Its manifest has the libraries take file names as UTF-8.
    endif()
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()

test_program(core_tests FOLDERS core LINKS GTest::gtest_main SQLiteCpp SQLite::SQLite3)
set_source_files_properties(core/structure_test.cpp PROPERTIES
    COMPILE_DEFINITIONS ESTAFETTE_BUILD="${PROJECT_BINARY_DIR}" SKIP_PRECOMPILE_HEADERS ON)
test_program(app_tests FOLDERS apps LINKS referee_windows Qt6::Test OpenSSL::SSL HEADERS <QtWidgets> <QTest>)
add_dependencies(app_tests estafette)

if(WIN32)
    return()
endif()

find_package(benchmark REQUIRED)
file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(benchmarks ${benchmarks})
target_link_libraries(benchmarks PRIVATE test_support referee_windows benchmark::benchmark SQLiteCpp SQLite::SQLite3)
add_dependencies(benchmarks estafette)

add_subdirectory(fuzz)


file(GLOB browser_tests CONFIGURE_DEPENDS browser/*.test.js)
set(needing_no_browser noise relay tableau words)
foreach(file IN LISTS browser_tests)
    cmake_path(GET file STEM name)
    if(name IN_LIST needing_no_browser)
        add_test(NAME Browser.${name} COMMAND ${NODE} ${file})
        set_tests_properties(Browser.${name} PROPERTIES ENVIRONMENT ESTAFETTE_BUILD=${PROJECT_BINARY_DIR})
        continue()
    endif()
    foreach(engine chromium webkit firefox)
        add_test(NAME Browser.${engine}.${name} COMMAND ${NODE} ${file})
        set_tests_properties(Browser.${engine}.${name} PROPERTIES LABELS driven
            ENVIRONMENT "ESTAFETTE_BUILD=${PROJECT_BINARY_DIR};ESTAFETTE_BROWSER=${engine};ESTAFETTE_REPORTS_MADE=1")
        if(name STREQUAL "report")
            set_tests_properties(Browser.${engine}.${name} PROPERTIES FIXTURES_REQUIRED browser_reports)
        endif()
    endforeach()
endforeach()
add_test(NAME Browser.reports COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/browser/reports.js)
set_tests_properties(Browser.reports PROPERTIES ENVIRONMENT ESTAFETTE_BUILD=${PROJECT_BINARY_DIR} FIXTURES_SETUP browser_reports)
