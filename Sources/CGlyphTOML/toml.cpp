#include "CGlyphTOML.h"

// Some of toml++'s assertions fail on bad input that it goes on to report, such as `[é]`. So they are turned off. With
// NDEBUG it would assume that they hold.
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace {

/// `item` is negative outside any list.
void report(const std::string &key, const toml::node &node, int item, const GlyphTOMLListener &listener) {
    node.visit([&](const auto &content) {
        using Content = decltype(content);
        if constexpr (toml::is_table<Content>) {
            for (const auto &[name, value] : content) {
                report((key.empty() ? "" : key + ".") + std::string(name.str()), value, item, listener);
            }
        } else if constexpr (toml::is_array<Content>) {
            int index = 0;
            for (const auto &value : content) report(key, value, item < 0 ? index++ : item, listener);
        } else {
            std::ostringstream stream;
            stream.precision(15);
            stream << std::boolalpha << content.get();
            const std::string text = stream.str();
            listener.value(listener.context, key.c_str(), text.data(), text.size(), std::max(item, 0));
        }
    });
}

}  // namespace

void glyph_toml_read(const char *text, size_t length, GlyphTOMLListener listener) {
    const toml::parse_result result = toml::parse(std::string_view(text, length));
    if (result) return report("", result.table(), -1, listener);
    const toml::source_position place = result.error().source().begin;
    listener.fault(listener.context, std::string(result.error().description()).c_str(), place.line, place.column);
}
