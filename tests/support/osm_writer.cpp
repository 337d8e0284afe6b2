#include <osmium/builder/attr.hpp>
#include <osmium/io/pbf_output.hpp>
#include <osmium/io/xml_output.hpp>

// libosmium brings in Windows' own headers, which make macros of these.
#undef near
#undef far

#include "core/common/map/features.h"
#include "tests/support/geodata.h"

namespace estafette::test {
namespace {

namespace attr = osmium::builder::attr;

osmium::Location locationOf(Point at) {
    const Point degrees = Projection{true, {6.5, 49.5}}.toDegrees(at);
    return {degrees.x, degrees.y};
}

osmium::memory::Buffer emptyBuffer() {
    return osmium::memory::Buffer(1U << 16U, osmium::memory::Buffer::auto_grow::yes);
}

}  // namespace

struct OsmWriter::Output {
    Output(const Path& file, const osmium::io::Header& header) : writer(pathText(file), header) {}

    osmium::io::Writer writer;
    osmium::memory::Buffer nodes = emptyBuffer();
    osmium::memory::Buffer ways = emptyBuffer();
    osmium::memory::Buffer relations = emptyBuffer();
    std::map<std::pair<Km, Km>, long> shared;
    long last = 0;
};

OsmWriter::OsmWriter(const Path& file, Km half) {
    osmium::io::Header header;
    if (half > 0) header.add_box({locationOf({-half, -half}), locationOf({half, half})});
    output_ = std::make_unique<Output>(file, header);
}

OsmWriter::~OsmWriter() = default;

long OsmWriter::node(Point at, const Tags& tags) {
    osmium::builder::add_node(output_->nodes, attr::_id(++output_->last), attr::_location(locationOf(at)),
                              attr::_tags(tags));
    if (output_->nodes.committed() > 1U << 20U) output_->writer(std::exchange(output_->nodes, emptyBuffer()));
    return output_->last;
}

long OsmWriter::way(const std::vector<long>& nodes, const Tags& tags) {
    const std::vector<osmium::object_id_type> ids(nodes.begin(), nodes.end());
    osmium::builder::add_way(output_->ways, attr::_id(++output_->last), attr::_nodes(ids), attr::_tags(tags));
    return output_->last;
}

long OsmWriter::line(const Line& points, const Tags& tags) {
    std::vector<long> nodes;
    for (const Point point : points) {
        long& id = output_->shared[{point.x, point.y}];
        nodes.push_back(id = id == 0 ? node(point) : id);
    }
    return way(nodes, tags);
}

void OsmWriter::multipolygon(const std::vector<long>& ways, const Tags& tags) {
    std::vector<attr::member_type> members;
    members.reserve(ways.size());
    for (const long id : ways) members.emplace_back(osmium::item_type::way, id);
    osmium::builder::add_relation(output_->relations, attr::_id(++output_->last), attr::_members(members),
                                  attr::_tags(tags), attr::_tag("type", "multipolygon"));
}

void OsmWriter::close() {
    for (auto* buffer : {&output_->nodes, &output_->ways, &output_->relations}) output_->writer(std::move(*buffer));
    output_->writer.close();
}

}  // namespace estafette::test
