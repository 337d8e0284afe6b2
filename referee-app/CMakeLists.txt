qt_library(referee_server FOLDERS server LINKS core player_desk OpenSSL::Crypto)
qt_library(referee_report FOLDERS report LINKS referee_server)
qt_library(referee_windows FOLDERS windows umpire boards solo rehearsal cup debrief editor hall rulings tables printing LINKS referee_report ${LIBQRCODEGEN})

# The browser seat is compiled in, so that the page and the server are always of one version. The report's
# replay shares its modules.
set(web ${PROJECT_SOURCE_DIR}/player-app/web)
file(GLOB_RECURSE web_files CONFIGURE_DEPENDS ${web}/*.html ${web}/*.js ${web}/*.css ${web}/*.svg)
qt_add_resources(referee_server web PREFIX /web BASE ${web} FILES ${web_files})

add_executable(estafette-referee WIN32 main.cpp)
target_link_libraries(estafette-referee PRIVATE referee_windows)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(estafette ${cli_sources})
target_link_libraries(estafette PRIVATE referee_report CLI11::CLI11)
