#include "cli/commands.hpp"
#include "core/text.hpp"
#include "files/import.hpp"
#include "files/saving.hpp"
#include "files/track_library.hpp"
#include "platform/png.hpp"
#include "platform/sfml_versions.hpp"
#include "screen/widgets/glyph_check.hpp"
#include "screen/widgets/map_view.hpp"
#include "track/generator.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

/// What checking one file found.
struct Finding {
    Path path;
    std::optional<TrackDraft> draft;
    CheckedTrack checked;

    Finding(Path file, const TrackReading& reading)
        : path(std::move(file)), draft(reading.draft), checked(check_reading(reading)) {
        if (draft) {
            std::ranges::move(check_glyphs(*draft), std::back_inserter(checked.problems));
        }
    }

    std::optional<int> lap_length() const {
        if (const Track* track = checked.track.get(); track != nullptr && track->circuit) {
            return track->circuit->lap_length();
        }
        return std::nullopt;
    }
};

/// Each problem on a line, and under one with a place, its row of the map with a caret.
std::string problems_text(const Finding& finding, const Options& options) {
    std::string text;
    for (const Problem& problem : finding.checked.problems) {
        text += fmt::format("{}: {}: {}\n", shown(finding.path),
                            options.text(message_for("severity", problem.severity)),
                            options.text(problem.in_full()));
        if (problem.cell && finding.draft) {
            text += fmt::format("    {}\n    {:>{}}\n",
                                printable(encode(item(finding.draft->rows, problem.cell->y))), '^',
                                problem.cell->x + 1);
        }
    }
    return text;
}

std::string verdict_text(const Finding& finding, const Options& options) {
    const auto lap = finding.lap_length();
    return finding.checked.track ? options.text(Message{lap ? "check.circuit" : "check.arena",
                                                        shown(finding.path), lap.value_or(0)}) +
                                       '\n'
                                 : "";
}

std::string json_text(const Finding& finding, const Options& options) {
    const auto or_null = [](std::optional<int> number) {
        return number ? std::to_string(*number) : "null";
    };
    std::string problems;
    for (const Problem& problem : finding.checked.problems) {
        const auto cell = problem.cell;
        problems += fmt::format(
            R"({}{{"severity": "{}", "code": "{}", "message": {}, "row": {}, "column": {}}})",
            problems.empty() ? "" : ", ", name_of(problem.severity), problem.code(),
            in_quotes(options.text(problem.in_full())),
            or_null(cell ? std::optional{cell->y + 1} : std::nullopt),
            or_null(cell ? std::optional{cell->x + 1} : std::nullopt));
    }
    return fmt::format(R"({{"file": {}, "ok": {}, "lap_length": {}, "problems": [{}]}})",
                       in_quotes(to_utf8(finding.path)), finding.checked.track != nullptr,
                       or_null(finding.lap_length()), problems);
}

void write_output(const Options& options, std::string_view bytes) {
    if (options.output == "-") {
        print(bytes);
        return;
    }
    const Path path = to_path(options.output);
    std::error_code error;
    if (!options.force && std::filesystem::is_regular_file(path, error)) {
        throw Failure{Message{"cli.exists", shown(path)}};
    }
    write_file(path, bytes);
}

/// Writes a track to `-o`, and says how it is.
Exit write_track(const Options& options, const TrackReading& reading) {
    write_output(options, track_text(reading.draft.value()) + '\n');
    const Finding finding{to_path(options.output), reading};
    print_aside(problems_text(finding, options));
    if (!finding.checked.track) {
        throw Failure{Message{"cli.saved_broken", shown(finding.path)}};
    }
    print_aside(verdict_text(finding, options));
    return Exit::success;
}

} // namespace

Exit check(const Options& options) {
    int files = 0;
    int broken = 0;
    const auto report = [&](const Finding& finding) {
        print(options.json ? (files == 0 ? "[\n  " : ",\n  ") + json_text(finding, options)
                           : problems_text(finding, options) + verdict_text(finding, options));
        ++files;
        broken += finding.checked.track ? 0 : 1;
    };
    TrackLibrary library{options.folders()};
    for (const std::string& name : options.files) {
        std::error_code error;
        const bool folder = std::filesystem::is_directory(to_path(name), error);
        const Path path = folder ? to_path(name) : map_path(name, library);
        if (!folder) {
            report({path, is_tape_name(path) ? load_found_track(path) : load_track(path)});
            continue;
        }
        const std::vector<Path> found = track_files_in(path);
        for (const Path& file : found) {
            report({file, load_found_track(file)});
        }
        if (found.empty()) {
            print_aside(options.text(Message{"check.empty_folder", shown(path)}) + '\n');
        }
    }
    if (options.json) {
        print(files == 0 ? "[]\n" : "\n]\n");
    } else if (files > 1) {
        print(options.text(Message{"check.total", files, broken}) + '\n');
    }
    return broken == 0 && files > 0 ? Exit::success : Exit::failure;
}

Exit preview(const Options& options) {
    TrackLibrary library{options.folders()};
    const Path file = map_path(options.files.front(), library);
    const Finding finding{file, load_track(file)};
    print_aside(problems_text(finding, options));
    if (!finding.checked.track) {
        return Exit::failure;
    }
    const Track& track = *finding.checked.track;
    const Theme theme = options.theme.value_or(default_theme());
    const Point origin = map_origin(track.layout.signs.size(), theme.look);
    Canvas canvas;
    draw_plan(canvas, origin, track.draft, &track, theme.look, options.spoken());
    Raster raster;
    raster.paint(canvas, theme.palette);
    write_output(options, png_of(enlarged(raster.pixels(), options.window.scale.value_or(2))));
    if (const Path path = to_path(options.output);
        path.has_extension() && extension_of(path) != ".png") {
        print_aside(options.text(Message{"cli.always_png", shown(path)}) + '\n');
    }
    return Exit::success;
}

Exit generate(const Options& options) {
    const GeneratorOptions wanted{.game = options.map_game.value_or(Game::track),
                                  .features = options.features,
                                  .difficulty = options.difficulty};
    const Seed seed = options.seed.value_or(context_of(options).fresh_seed());
    return write_track(options, {generate_map(seed, wanted)->draft, {}});
}

Exit import_track(const Options& options) {
    const TrackReading reading = import_file(options.file(), decode_png);
    if (reading.draft) {
        return write_track(options, reading);
    }
    print_aside(problems_text({options.file(), reading}, options));
    return Exit::failure;
}

} // namespace rally86
