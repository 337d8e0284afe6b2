file(CONFIGURE OUTPUT qt_headers.cpp CONTENT "")
add_library(qt_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/qt_headers.cpp)
target_link_libraries(qt_headers PUBLIC Qt6::Widgets Qt6::Network)
target_precompile_headers(qt_headers PRIVATE
    <algorithm> <cmath> <filesystem> <functional> <map> <memory> <optional> <set> <string> <variant> <vector>
    <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QFormLayout> <QLabel> <QLineEdit> <QMainWindow>
    <QPainter> <QPainterPath> <QPushButton> <QTimer> <QTreeWidget> <QtEvents>)

# A library of every source in the folders named.
function(qt_library name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "FOLDERS;LINKS")
    add_library(${name} STATIC)
    add_folders(${name} ${given_FOLDERS})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PUBLIC Qt6::Widgets Qt6::Network ${given_LINKS})
    target_precompile_headers(${name} REUSE_FROM qt_headers)
endfunction()

qt_library(player_desk FOLDERS kit connection desk window LINKS core_seat Boost::headers OpenSSL::SSL Threads::Threads)
set_source_files_properties(connection/web_socket.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(player_desk PRIVATE start_up.cpp)

# One file serves both apps. `cmake --build build --target translations` brings it up to date with the code.
set(french ${CMAKE_CURRENT_SOURCE_DIR}/translations/estafette_fr.ts)
add_custom_command(OUTPUT estafette_fr.qm DEPENDS ${french} COMMAND Qt6::lrelease -silent ${french} -qm estafette_fr.qm)
qt_add_resources(player_desk translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${CMAKE_CURRENT_BINARY_DIR}/estafette_fr.qm)
add_custom_target(translations WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND Qt6::lupdate -silent -extensions cpp,h -I .
    -locations none -no-obsolete player-app referee-app -ts ${french})

set(icons ${PROJECT_SOURCE_DIR}/cmake/packaging/icons)
qt_add_resources(player_desk icons PREFIX /icons BASE ${icons} FILES ${icons}/estafette-player.png ${icons}/estafette-referee.png)

add_executable(estafette-player WIN32 main.cpp)
target_link_libraries(estafette-player PRIVATE player_desk)
