#include "cli/commands.hpp"
#include "cli/finding.hpp"
#include "files/import/import.hpp"
#include "files/library/track_library.hpp"
#include "platform/picture_decoder.hpp"
#include "platform/sfml_versions.hpp"
#include "screen/widgets/map_view.hpp"
#include "track/generate/generator.hpp"

namespace rally86 {

namespace {

/// Writes a track to `-o`, and reports what checking it finds.
Exit write_track(const Options& options, const TrackReading& reading) {
    write_output(options, track_text(reading.draft.value()) + '\n');
    const Finding finding = track_finding(to_path(options.output), reading, options);
    print_stderr(problems_text(finding, options));
    if (!finding.track) {
        throw Failure{"cli.saved_broken", shown(finding.path)};
    }
    print_stderr(verdict_text(finding, options));
    return Exit::success;
}

} // namespace

Exit preview(const Options& options) {
    TrackLibrary library{options.folders()};
    const Path file = map_path(options.files.front(), library);
    const Finding finding = track_finding(file, load_track(file), options);
    print_stderr(problems_text(finding, options));
    if (!finding.track) {
        return Exit::failure;
    }
    const Track& track = *finding.track;
    const Theme theme = options.theme.value_or(default_theme());
    Canvas canvas;
    draw_preview(canvas, track, theme.look, options.output_language());
    Raster raster;
    raster.paint(canvas, theme.palette);
    write_output(options, png_of(enlarged(raster.pixels(), options.window.scale.value_or(2))));
    if (const Path path = to_path(options.output);
        path.has_extension() && extension_of(path) != ".png") {
        print_stderr(options.line(Message{"cli.always_png", shown(path)}));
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
    const TrackReading reading = import_file(options.file(), decode_picture);
    if (reading.draft) {
        return write_track(options, reading);
    }
    print_stderr(problems_text(track_finding(options.file(), reading, options), options));
    return Exit::failure;
}

} // namespace rally86
