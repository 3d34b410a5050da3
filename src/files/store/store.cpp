#include "files/store/store.hpp"

#include "files/fields.hpp"
#include "files/saving.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

constexpr std::size_t stored_file_limit = 16 * mebibyte;

Json parse_stored(std::string_view text, int version) {
    Json document = parse_object(text);
    Problems problems;
    Fields{document, problems}.check_format(version);
    throw_if_too_new(problems);
    return document;
}

Path damaged_name(const Path& path) {
    return unused_path(resolve_links(path) += ".damaged");
}

} // namespace

void Store::read(const Path& path, const std::function<void(const Json&)>& use) {
    open(path, [&](const std::string& text) { use(parse_stored(text, 1)); });
}

void Store::read_other_format(const Path& path, const std::function<void(const Json&)>& use) {
    open(path, [&](const std::string& text) { use(parse_json(text)); });
}

void Store::read_cached(const Path& path, int version,
                        const std::function<void(const Json&)>& use) {
    open(path, [&](std::string& text) {
        Parsed& parsed = cache_[path];
        if (!parsed.document || text != parsed.text) {
            parsed.document = std::make_shared<const Json>(parse_stored(text, version));
            parsed.text = std::move(text);
        }
        use(*parsed.document);
    });
}

bool Store::update(const Path& path, const std::function<void(Json&)>& change, int version) {
    const File lock = lock_folder(path.parent_path());

    Json document;
    const auto change_old = [&](const std::string& text) {
        Json old = parse_stored(text, version);
        change(old);
        document = std::move(old);
    };
    if (!open(path, change_old)) {
        return false;
    }
    if (document.is_null()) {
        document = Json::object();
        change(document);
    }
    document["format"] = version;
    return write(path, document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

void Store::report(const Message& notice) {
    if (!contains(reported_, notice)) {
        reported_.push_back(notice);
        notices_.push_back(notice);
    }
}

bool Store::keep_copy(const Path& path) {
    const Path copy = damaged_name(path);
    std::error_code error;
    const bool copied = !is_write_protected(path) && std::filesystem::copy_file(path, copy, error);
    notices_.push_back(copied
                           ? Message{"store.copied", shown(path.filename()), shown(copy.filename())}
                           : Message{"store.damaged", shown(path.filename())});
    return copied;
}

bool Store::write(const Path& path, std::string_view bytes) {
    try {
        make_private_folder(path.parent_path());
        write_file(path, bytes);
        return true;
    } catch (const Failure& failure) {
        notices_.push_back(failure.message());
        return false;
    }
}

void Store::remove(const Path& path) {
    std::error_code error;
    if (!std::filesystem::remove(path, error) && error) {
        notices_.emplace_back("store.cannot_remove", shown(path));
    }
}

bool Store::open(const Path& path, const std::function<void(std::string&)>& use) {
    if (!file_exists(path)) {
        return true;
    }
    std::string text;
    try {
        text = read_file(path, stored_file_limit);
    } catch (const Failure& failure) {
        notices_.emplace_back("place.file", shown(path), failure.message());
        return false;
    }
    try {
        use(text);
        return true;
    } catch (const TooNew&) {
        notices_.emplace_back("store.newer", shown(path.filename()));
        return false;
    } catch (const Failure& failure) {
        return set_aside(path, failure.message());
    } catch (const Json::exception&) {
        return set_aside(path, Message{"store.misshapen_entry"});
    }
}

bool Store::set_aside(const Path& path, const Message& cause) {
    const Path aside = damaged_name(path);
    const bool stuck = is_write_protected(path) || rename_file(resolve_links(path), aside);
    const Message outcome =
        stuck ? Message{"store.damaged", shown(path.filename())}
              : Message{"store.set_aside", shown(path.filename()), shown(aside.filename())};
    notices_.emplace_back("store.with_cause", outcome, cause);
    return !stuck;
}

} // namespace rally86
