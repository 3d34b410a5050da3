#include "support/maps.hpp"

#include "core/text.hpp"
#include "files/formats/pack_file.hpp"
#include "files/library/track_library.hpp"
#include "support/sandbox.hpp"
#include "track/checks/checks.hpp"
#include "ui/strings.hpp"

namespace rally86 {

TrackDraft draft_of(std::string_view rows, Game game) {
    TrackDraft draft{.rows = {}, .game = game};
    for (const std::string_view row : split_lines(rows.substr(rows.starts_with('\n') ? 1 : 0))) {
        draft.rows.push_back(decode(row));
    }
    return draft;
}

SharedTrack track_of(std::string_view rows, Game game) {
    const auto [track, problems] = check_track(draft_of(rows, game));
    if (!track) {
        throw std::invalid_argument(codes_of(problems));
    }
    return track;
}

TrackDraft oval_with(std::initializer_list<std::pair<Point, char32_t>> changes) {
    TrackDraft draft = draft_of(oval);
    for (const auto& [cell, mark] : changes) {
        item(item(draft.rows, cell.y), cell.x) = mark;
    }
    return draft;
}

std::vector<Path> shipped_files() {
    std::vector<Path> files = track_files_in(in_checkout("tracks"));
    std::erase_if(files, is_pack_file);
    return files;
}

std::vector<SharedTrack> shipped(Game game, Rules rules) {
    std::vector<SharedTrack> tracks;
    for (const Path& file : shipped_files()) {
        if (const SharedTrack track = check_reading(load_track(file)).track;
            track && track->draft.game == game &&
            !unsuitable_cell(track->draft, ruleset_of(rules))) {
            tracks.push_back(track);
        }
    }
    return tracks;
}

std::vector<GeneratorOptions> all_generator_options() {
    std::vector<GeneratorOptions> all;
    for (const Game game : all_of<Game>()) {
        for (const bool features : {false, true}) {
            all.push_back({game, features});
            for (int level = difficulties.least; level <= difficulties.most; ++level) {
                all.push_back({game, features, level});
            }
        }
    }
    return all;
}

CarInput input(std::string_view letters) {
    return {contains(letters, 'L'), contains(letters, 'R'), contains(letters, 'U'),
            contains(letters, 'D'), contains(letters, 'F')};
}

void drive(Race& race, int turns, std::string_view first, std::string_view second) {
    for (const int end = race.turns() + turns; race.turns() < end && !race.winner();) {
        race.play(input(race.due() == CarId::first ? first : second));
    }
}

std::string codes_of(const Problems& problems) {
    std::string codes;
    for (const Problem& problem : problems) {
        codes += (codes.empty() ? "" : " ") + problem.code();
    }
    return codes;
}

std::string failure_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Failure& failure) {
        return translate(failure.message(), english());
    }
    return "no failure";
}

} // namespace rally86
