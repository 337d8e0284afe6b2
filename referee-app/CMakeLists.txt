qt_library(referee_server FOLDERS server LINKS core player_desk OpenSSL::Crypto)
set_source_files_properties(server/listener.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
qt_library(referee_report FOLDERS report LINKS referee_server)
qt_library(referee_post FOLDERS post printing LINKS referee_report found::curl found::mimetic found::qrcodegen)
set_source_files_properties(post/mail.cpp post/mail_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
qt_library(referee_windows FOLDERS windows umpire boards solo rehearsal cup debrief editor hall rulings tables by_post LINKS referee_post qt6keychain)

# The browser's page is compiled in, so that it and the server are always of one version. So is the report's replay.
find_program(NODE node REQUIRED)
set(web ${PROJECT_SOURCE_DIR}/build/web)
set(bundles ${web}/index.html ${web}/icon.svg ${web}/main.js ${web}/style.css ${web}/replay.js ${web}/report.css)
file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS web/* ../player-app/web/* ../core/common/text/messages/page.toml
    ../core/common/commands/check_words.txt)
add_custom_command(OUTPUT ${bundles} DEPENDS ${web_sources} ../package-lock.json
    COMMAND ${NODE} referee-app/web/build.js WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
qt_add_resources(referee_server web PREFIX /web BASE ${web} FILES ${bundles})

add_executable(estafette-referee WIN32 main.cpp)
target_link_libraries(estafette-referee PRIVATE referee_windows)

add_executable(estafette)
add_folders(estafette cli)
target_link_libraries(estafette PRIVATE referee_post CLI11::CLI11)
