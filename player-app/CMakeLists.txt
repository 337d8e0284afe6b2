file(CONFIGURE OUTPUT qt_headers.cpp CONTENT "")
add_library(qt_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/qt_headers.cpp)
target_link_libraries(qt_headers PUBLIC Qt6::Widgets Qt6::WebSockets)
target_precompile_headers(qt_headers PRIVATE
    <algorithm> <cmath> <filesystem> <functional> <map> <memory> <optional> <set> <string> <variant> <vector>
    <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QFormLayout> <QLabel> <QLineEdit> <QMainWindow>
    <QPainter> <QPainterPath> <QPushButton> <QTimer> <QTreeWidget> <QtEvents>)

# A library of every source in the folders named.
function(qt_library name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "FOLDERS;LINKS")
    list(TRANSFORM given_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PUBLIC Qt6::Widgets Qt6::WebSockets ${given_LINKS})
    target_precompile_headers(${name} REUSE_FROM qt_headers)
endfunction()

qt_library(player_desk FOLDERS common map table desk cup connection LINKS core_knowledge)

add_executable(estafette-player WIN32 main.cpp)
target_link_libraries(estafette-player PRIVATE player_desk)
