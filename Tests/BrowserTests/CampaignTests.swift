import Foundation
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

@Suite(.serialized) struct CampaignTests {
    func hero(_ options: [String: String]) throws -> [UInt8] {
        try RenderRequest([], file: TestPhoto.hero, as: "template", options.merging(["scale": "1"]) { $1 })
            .asset.bytes
    }

    func expectAgreement(of seen: Picture, at time: Double) throws {
        let errors = try seen.colorDifferences(from: Picture(png: hero(["format": "png", "at": "\(time)"])))
        #expect(errors.reduce(0, +) < 4 * errors.count, "at \(time)")
        #expect(errors.count { $0 > 48 } < errors.count / 200, "at \(time)")
    }

    @Test(arguments: ["css", "smil"]) func theSVGOfAHeroIsLikeItsPNG(syntax: String) throws {
        let page = grid([String(decoding: try hero(["animation": syntax]), as: UTF8.self)])
        let times = [0.15, 0.4, 3]
        let pictures = try Browser.with { browser in
            try browser.showPaused(page)
            return try times.map { time in
                try browser.perform("await seek(\(time))")
                return try browser.pictures(of: ".cell")[0]
            }
        }
        for (time, picture) in zip(times, pictures) { try expectAgreement(of: picture, at: time) }
    }

    @Test(arguments: ["mp4", "webm"]) func chromiumPlaysTheVideoOfAHero(format: String) throws {
        let address = try serve(hero(["format": format, "fps": "10"]), as: "bin")
        let encoded: String = try Browser.with { browser in
            try browser.show("")
            return try browser.evaluate(
                """
                const video = document.createElement('video'), canvas = document.createElement('canvas');
                const event = name => new Promise((resolve, reject) => {
                    video.addEventListener(name, resolve);
                    video.onerror = () => reject(new Error(video.error.message));
                });
                document.body.append(video);
                video.src = URL.createObjectURL(await (await fetch('\(address)')).blob());
                await event('loadeddata');
                // The event `seeked` may come before its frame can be drawn.
                const presented = new Promise(resolve => {
                    const check = (_, frame) => frame.mediaTime > 1 ? resolve() : video.requestVideoFrameCallback(check);
                    video.requestVideoFrameCallback(check);
                });
                video.currentTime = video.duration - 0.5;
                await Promise.all([event('seeked'), presented]);
                [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
                canvas.getContext('2d').drawImage(video, 0, 0);
                return canvas.toDataURL().split(',')[1];
                """)
        }
        try expectAgreement(of: Picture(png: Array(Data(base64Encoded: encoded) ?? Data())), at: 100)
    }
}
