#include "cli/commands.hpp"
#include "core/text.hpp"
#include "files/import.hpp"
#include "files/saving.hpp"
#include "files/track_library.hpp"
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
std::string problems_text(const Finding& finding, const Call& call) {
    std::string text;
    for (const Problem& problem : finding.checked.problems) {
        text += fmt::format("{}: {}: {}\n", shown(finding.path),
                            call.text(message_for("severity", problem.severity)),
                            call.text(problem.in_full()));
        if (problem.cell && finding.draft) {
            text += fmt::format("    {}\n    {:>{}}\n",
                                printable(encode(item(finding.draft->rows, problem.cell->y))), '^',
                                problem.cell->x + 1);
        }
    }
    return text;
}

std::string verdict_text(const Finding& finding, const Call& call) {
    const auto lap = finding.lap_length();
    return finding.checked.track ? call.text(Message{lap ? "check.circuit" : "check.arena",
                                                     shown(finding.path), lap.value_or(0)}) +
                                       '\n'
                                 : "";
}

std::string json_text(const Finding& finding, const Call& call) {
    const auto or_null = [](std::optional<int> number) {
        return number ? std::to_string(*number) : "null";
    };
    std::string problems;
    for (const Problem& problem : finding.checked.problems) {
        const auto cell = problem.cell;
        problems += fmt::format(
            R"({}{{"severity": "{}", "code": "{}", "message": {}, "row": {}, "column": {}}})",
            problems.empty() ? "" : ", ", name_of(problem.severity), problem.code(),
            in_quotes(call.text(problem.in_full())),
            or_null(cell ? std::optional{cell->y + 1} : std::nullopt),
            or_null(cell ? std::optional{cell->x + 1} : std::nullopt));
    }
    return fmt::format(R"({{"file": {}, "ok": {}, "lap_length": {}, "problems": [{}]}})",
                       in_quotes(to_utf8(finding.path)), finding.checked.track != nullptr,
                       or_null(finding.lap_length()), problems);
}

void write_output(const Call& call, std::string_view bytes) {
    if (call.output == "-") {
        print(bytes);
        return;
    }
    const Path path = to_path(call.output);
    std::error_code error;
    if (!call.force && std::filesystem::is_regular_file(path, error)) {
        throw Failure{Message{"cli.exists", shown(path)}};
    }
    write_file(path, bytes);
}

/// Writes a track to `-o`, and says how it is.
Exit write_track(const Call& call, const TrackReading& reading) {
    write_output(call, track_text(reading.draft.value()) + '\n');
    const Finding finding{to_path(call.output), reading};
    print_aside(problems_text(finding, call));
    if (!finding.checked.track) {
        throw Failure{Message{"cli.saved_broken", shown(finding.path)}};
    }
    print_aside(verdict_text(finding, call));
    return Exit::success;
}

} // namespace

Exit check(const Call& call) {
    int files = 0;
    int broken = 0;
    const auto report = [&](const Finding& finding) {
        print(call.json ? (files == 0 ? "[\n  " : ",\n  ") + json_text(finding, call)
                        : problems_text(finding, call) + verdict_text(finding, call));
        ++files;
        broken += finding.checked.track ? 0 : 1;
    };
    TrackLibrary library{call.folders()};
    for (const std::string& name : call.files) {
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
            print_aside(call.text(Message{"check.empty_folder", shown(path)}) + '\n');
        }
    }
    if (call.json) {
        print(files == 0 ? "[]\n" : "\n]\n");
    } else if (files > 1) {
        print(call.text(Message{"check.total", files, broken}) + '\n');
    }
    return broken == 0 && files > 0 ? Exit::success : Exit::failure;
}

Exit preview(const Call& call) {
    TrackLibrary library{call.folders()};
    const Path file = map_path(call.files.front(), library);
    const Finding finding{file, load_track(file)};
    print_aside(problems_text(finding, call));
    if (!finding.checked.track) {
        return Exit::failure;
    }
    const Track& track = *finding.checked.track;
    const Theme theme = call.theme.value_or(Theme::colour);
    const Point origin = map_origin(track.layout.signs.size(), look_of(theme));
    Canvas canvas;
    draw_map(canvas, origin, signs_of(track.draft),
             track.circuit ? track.circuit->course.line : CellSet{}, track.draft.labels,
             look_of(theme));
    if (track.circuit) {
        draw_route(canvas, origin, track.circuit->shortest_lap);
    }
    Raster raster;
    raster.paint(canvas, theme);
    write_output(call, png_of(enlarged(raster.pixels(), call.window.scale.value_or(2))));
    if (const Path path = to_path(call.output);
        path.has_extension() && extension_of(path) != ".png") {
        print_aside(call.text(Message{"cli.always_png", shown(path)}) + '\n');
    }
    return Exit::success;
}

Exit generate(const Call& call) {
    return write_track(
        call, {generate_circuit(call.seed.value_or(context_of(call).fresh_seed()))->draft, {}});
}

Exit import_track(const Call& call) {
    const TrackReading reading = import_file(call.file());
    if (reading.draft) {
        return write_track(call, reading);
    }
    print_aside(problems_text({call.file(), reading}, call));
    return Exit::failure;
}

} // namespace rally86
