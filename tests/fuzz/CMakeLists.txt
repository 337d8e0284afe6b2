file(GLOB support CONFIGURE_DEPENDS ../support/game.cpp ../support/sandbox.cpp ../support/scratch.cpp)
add_executable(fuzz_parsers parsers.cpp ${support})
target_link_libraries(fuzz_parsers PRIVATE core)
target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
if(NOT ESTAFETTE_FUZZ)
    # Other builds know of it only so that the linter can read it.
    set_target_properties(fuzz_parsers PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
