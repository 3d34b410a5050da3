#include "files/formats/replay_file.hpp"
#include "files/json.hpp"
#include "race/session/replaying.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace rally86 {

TEST_CASE("each recorded race prints its trace, and still does after being saved again") {
    int races = 0;
    for (const auto& file :
         std::filesystem::recursive_directory_iterator{in_checkout("tests/data")}) {
        if (file.path().stem().extension() == ".replay") {
            CAPTURE(shown(file.path().filename()));
            const Replay replay = load_replay(file.path());
            const std::string trace =
                contents_of(Path{file.path()}.replace_extension().replace_extension(".trace.txt"));
            CHECK(trace_of(replay) == trace);
            CHECK(trace_of(read_replay(parse_json(replay_text(replay)))) == trace);
            ++races;
        }
    }
    CHECK(races == 108);
}

} // namespace rally86
