#include "files/saving.hpp"
#include "files/store/records.hpp"
#include "games/racing/storage/saved_series.hpp"
#include "games/racing/storage/tally.hpp"
#include "games/racing/storage/winnings.hpp"
#include "support/session.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

/// A section of a stored file, and how to list the entries that the game reads from it.
struct StoredSection {
    std::string file;
    std::string section;
    std::function<std::vector<std::string>(Context&)> entries;
};

std::vector<std::string> trophy_entries(Context& context) {
    const Winnings winnings = load_winnings(context.store, context.tracks);
    std::vector<std::string> entries{fmt::format("{} cups", winnings.cups)};
    for (const auto& [pack, trophy] : winnings.trophies) {
        entries.push_back(fmt::format("{} {}", pack.name, name_of(trophy.metal)));
    }
    for (const Level rival : winnings.rivals_beaten) {
        entries.emplace_back(name_of(rival));
    }
    return entries;
}

std::vector<std::string> tally_entries(Context& context) {
    std::vector<std::string> entries;
    for (const Tally& tally : load_tallies(context)) {
        entries.emplace_back();
        for (const auto& [name, wins] : tally) {
            entries.back() += fmt::format("{} {} ", name, wins);
        }
    }
    return entries;
}

std::vector<std::string> save_entries(Context& context) {
    std::vector<std::string> entries;
    for (const auto& entry : load_saves(context.store)) {
        entries.push_back(
            std::visit([](const auto& id) { return fmt::format("{}", id); }, entry.first));
    }
    return entries;
}

std::vector<std::string> record_entries(Context& context) {
    std::vector<std::string> entries;
    for (const StoredTable& table : load_all_records(context.store)) {
        entries.push_back(fmt::format("{} {}", table.id, table.records.size()));
    }
    return entries;
}

/// Puts nonsense in the place of a value, or of one somewhere inside it.
void damage(Json& value, Random& random) {
    if (value.is_structured() && !value.empty() && random.chance(75)) {
        damage(*std::next(value.begin(), random.below(count_of(value))), random);
        return;
    }
    static const Json nonsense =
        Json::parse(R"([null, -1, 1e99, 2.5, "x", "", [], [[]], {}, {"a": 1}, true])");
    value = nonsense.at(static_cast<std::size_t>(random.below(count_of(nonsense))));
}

} // namespace

TEST_CASE("damage to any one entry of a stored table costs only that entry") {
    const std::vector<StoredSection> sections{{"trophies.json", "trophies", trophy_entries},
                                              {"trophies.json", "rivals", trophy_entries},
                                              {"tallies.json", "tallies", tally_entries},
                                              {"saves/series.json", "series", save_entries},
                                              {"records.json", "tables", record_entries}};
    Random random{23};
    for (const auto& [file, section, entries] : sections) {
        for (const std::string format : {"1", "2", "3"}) {
            const Path sample = in_checkout("tests/data/stored/" + format + "/data/rally86") / file;
            Session session;
            const Path path = session.sandbox().folders().data / file;
            const auto read = [&entries, &session, &path](const Json& document) {
                write_file(path, document.dump());
                std::vector<std::string> found = entries(session.context());
                std::ranges::sort(found);
                return found;
            };
            const Json whole = exists(sample) ? parse_json(contents_of(sample)) : Json::object();
            const int count = count_of(whole.value(section, Json{}));
            for (int trial = 0; trial < 25 * count; ++trial) {
                Json without = whole;
                without[section].erase(std::next(without[section].begin(), trial % count));
                Json damaged = whole;
                damage(*std::next(damaged[section].begin(), trial % count), random);
                REQUIRE_MESSAGE(std::ranges::includes(read(damaged), read(without)),
                                damaged.dump());
            }
        }
    }
}

TEST_CASE("with a bad entry in each file, the rest shows, and the files stay as they were") {
    Session session;
    const Path sample = in_checkout("tests/data/stored/one-bad-entry");
    const Path data = session.sandbox().folders().data;
    create_directories(data);
    std::filesystem::copy(sample, data, std::filesystem::copy_options::recursive);
    session.open("career");
    session.choose("Pack");
    CHECK_SHOWS(session, "First Wheels ★");
    session.choose("Country Roads");
    CHECK_SHOWS(session, "Continue: race 2");
    session.restart();
    session.open("trophies");
    CHECK_SHOWS(session, "3 of 9 rivals beaten");
    CHECK_SHOWS(session, "Hare 5 : 3 Аня");
    for (const char* file : {"trophies.json", "tallies.json", "saves/series.json"}) {
        CHECK(contents_of(data / file) == contents_of(sample / file));
    }

    add_to_tallies({}, {{CarId::first, 1}, {CarId::second, 2}}, session.context());
    CHECK(load_tallies(session.context()).size() == 2);
    CHECK(contents_of(data / "tallies.json.damaged") == contents_of(sample / "tallies.json"));
}

} // namespace rally86
