//! Everything that the reader says.

use super::Result;
use crate::message::{Arg, Error, Text, text};

pub fn error(message: &Text, args: &[Arg]) -> Error {
    Error::new(*message, args)
}

pub fn in_file(error: Error, path: &str) -> Error {
    error.within(IN_FILE, &[quote(path)])
}

pub fn in_layer(error: Error, name: &str) -> Error {
    error.within(text("Layer \"{0}\": ", "レイヤー「{0}」: "), &[quote(name)])
}

/// An author's words, cut to a length that a message can hold.
pub fn quote(words: &str) -> Arg<'_> {
    Arg::Str(shortened(words, 120))
}

pub fn shortened(words: &str, most: usize) -> &str {
    words.char_indices().nth(most).and_then(|(end, _)| words.get(..end)).unwrap_or(words)
}

pub fn check_limit(count: usize, most: usize, things: &Text) -> Result<()> {
    if count > most { Err(past_limit(most, things)) } else { Ok(()) }
}

pub fn past_limit(most: usize, things: &Text) -> Error {
    const MESSAGE: Text = text(
        "It is past the limit of {0} {1}. Use fewer, or split the map.",
        "{1}が上限の {0} を超えています。減らすか、マップを分けてください。",
    );
    error(&MESSAGE, &[Arg::Count(most), Arg::Text(*things)])
}

pub fn wrong_kind(kind: &str) -> Error {
    const MESSAGE: Text = text(
        "This is not a Tiled {0}. Check the address, and save it from Tiled as XML or JSON.",
        "Tiled の{0}ではありません。アドレスを確かめ、Tiled から XML か JSON で保存してください。",
    );
    let kind = match kind {
        "map" => text("map", "マップ"),
        "tileset" => text("tileset", "タイルセット"),
        _ => text("template", "テンプレート"),
    };
    error(&MESSAGE, &[Arg::Text(kind)])
}

pub const IN_FILE: Text = text("{0}: ", "{0}: ");
pub const LISTED_LAYER: Text = text("{0} \"{1}\"", "{0} \"{1}\"");

pub const WEB_PAGE: Text = text(
    "The server sent a web page instead of this file. Check the address.",
    "ファイルの代わりにウェブページが届きました。アドレスを確かめてください。",
);
pub const CUT_OFF: Text = text(
    "The file is cut off. Upload it again.",
    "ファイルが途中で切れています。アップロードし直してください。",
);
pub const BROKEN: Text = text(
    "The file is broken at line {0}. Save it again from Tiled.",
    "ファイルの {0} 行目が壊れています。Tiled で保存し直してください。",
);
pub const FILE_TOO_LARGE: Text = text(
    "The file is past the limit of 32 MB. In Tiled, set Tile Layer Format to a compressed one.",
    "ファイルが上限の 32 MB を超えています。Tiled でタイルレイヤー形式を圧縮形式にしてください。",
);
pub const TOO_DEEP: Text = text(
    "Groups are nested past the limit of 32 deep. Ungroup some.",
    "グループの入れ子が上限の 32 段を超えています。浅くしてください。",
);
pub const CHAINED: Text = text(
    "It refers on to \"{0}\", but a template or tileset can't refer to itself or to another. Save it again from Tiled.",
    "「{0}」を参照していますが、テンプレートやタイルセットは自分自身や同種のファイルを参照できません。Tiled で保存し直してください。",
);
pub const ON_DISK: Text = text(
    "\"{0}\" is a path on the author's computer. Put the file beside the map, and choose it again in Tiled.",
    "「{0}」は作者のパソコン内のパスです。ファイルをマップの隣に置き、Tiled で選び直してください。",
);
pub const ORIENTATION: Text = text(
    "The map is {0}, and only orthogonal maps can be walked in. Make an orthogonal one.",
    "このマップの種類は {0} です。歩けるのは orthogonal（四角形）のマップだけです。",
);
pub const NO_VALUE: Text = text(
    "The {0} has no \"{1}\". Save it again from Tiled.",
    "{0} に「{1}」がありません。Tiled で保存し直してください。",
);
pub const BAD_VALUE: Text = text(
    "The {0}'s \"{1}\" can't be \"{2}\". Save it again from Tiled.",
    "{0} の「{1}」に「{2}」は使えません。Tiled で保存し直してください。",
);
pub const BAD_CELL: Text = text(
    "\"{0}\" is not a tile number. Save it again from Tiled.",
    "「{0}」はタイル番号ではありません。Tiled で保存し直してください。",
);
pub const CELL_COUNT: Text = text(
    "It has {0} cells where its size needs {1}. Save it again from Tiled.",
    "セルが {1} 個のはずが {0} 個あります。Tiled で保存し直してください。",
);
pub const DAMAGED: Text = text(
    "Its data is cut off or damaged. Save it again from Tiled.",
    "データが途中で切れているか、壊れています。Tiled で保存し直してください。",
);
pub const INFLATES: Text = text(
    "Its data inflates past its declared size of {0} cells. Save it again from Tiled.",
    "データを展開すると、宣言された {0} セルを超えます。Tiled で保存し直してください。",
);
pub const UNKNOWN_FORMAT: Text = text(
    "The format \"{0}\" is unknown. In Tiled, set Tile Layer Format to CSV.",
    "形式「{0}」は読めません。Tiled でタイルレイヤー形式を CSV にしてください。",
);
pub const EMBEDDED_IMAGE: Text = text(
    "An image is stored inside the file. Save it as a file of its own, and choose that in Tiled.",
    "画像がファイルに埋め込まれています。画像ファイルとして保存し、Tiled で選び直してください。",
);
pub const UNKNOWN_LAYER: Text = text(
    "walls names \"{0}\", but the map has no such layer. Use the names or numbers of these: {1}.",
    "walls の「{0}」というレイヤーはありません。次の名前か番号を使ってください: {1}",
);

// Warnings.
pub const NO_TILE: Text = text(
    "Tile {0} is in no tileset, so it is not drawn. Erase it in Tiled, or check that the tileset's image is the right one.",
    "タイル {0} がどのタイルセットにもないので、描画しません。Tiled で消すか、タイルセットの画像を確かめてください。",
);
pub const NOTHING_BLOCKS: Text = text(
    "Nothing blocks, so the player walks through everything. Write walls=\"none\" if that is meant, or else list in walls the names or numbers of some of these layers: {0}.",
    "壁がないので、どこでも通り抜けられます。それでよければ walls=\"none\" と書き、そうでなければ次のレイヤーの名前か番号を walls に書いてください: {0}",
);
pub const NOT_AN_NPC: Text = text(
    "The object \"{0}\" has the property {1}, but only a villager can use it. Set its class to npc in Tiled.",
    "オブジェクト「{0}」のプロパティ {1} は村人にしか使えません。Tiled でクラスを npc にしてください。",
);
pub const SECOND_START: Text = text(
    "There is more than one start, and only the first is used. Remove or rename the others in Tiled.",
    "スタートが複数あるので、最初のものだけを使います。ほかは Tiled で消すか、名前を変えてください。",
);
pub const PARALLAX: Text = text(
    "Parallax is ignored, so the layer moves with the map. Set its Parallax Factor to 1 in Tiled.",
    "視差スクロールは無視され、レイヤーはマップと一緒に動きます。Tiled で視差係数を 1 にしてください。",
);
pub const BLEND_MODE: Text = text(
    "Its blend mode is ignored. Set it to Normal in Tiled, and use opacity or a tint.",
    "ブレンドモードは無視されます。Tiled で通常に戻し、不透明度か色合いを使ってください。",
);
pub const TEXT_OBJECT: Text = text(
    "Text objects are not drawn. Use an image, or a fixed npc that says the words.",
    "テキストオブジェクトは描画されません。画像にするか、fixed の npc に話させてください。",
);
pub const TURNED_PHOTO: Text = text(
    "The browser turns \"{0}\" by its EXIF data, and Tiled doesn't. Save it as PNG.",
    "「{0}」はブラウザでは EXIF に従って回転し、Tiled とは違って見えます。PNG で保存してください。",
);

// What there can be too many of.
pub const FILES: Text = text("tilesets and templates", "タイルセットとテンプレートの数");
pub const VALUES: Text = text("elements and attributes", "要素と属性の数");
pub const LAYERS: Text = text("layers", "レイヤーの数");
pub const LAYER_CELLS: Text = text("cells a layer", "レイヤーのセル数");
pub const MAP_CELLS: Text = text("cells a map", "マップのセル数");
pub const SHAPE_CELLS: Text = text("cells under wall shapes", "壁の図形がおおうセル数");

// Why a cell blocks.
pub const BY_WALLS: Text = text("layer \"{0}\" is in walls", "レイヤー「{0}」が walls にある");
pub const BY_LAYER_NAME: Text =
    text("layer \"{0}\" is named as a wall", "レイヤー「{0}」の名前が壁を表す");
pub const BY_LAYER_PROPERTY: Text = text("layer \"{0}\" has {1}", "レイヤー「{0}」に {1} がある");
pub const BY_PROPERTY: Text =
    text("a tile or object in \"{0}\" has {1}", "「{0}」のタイルやオブジェクトに {1} がある");
pub const BY_CLASS: Text = text(
    "a tile or object in \"{0}\" is named or classed as a wall",
    "「{0}」のタイルやオブジェクトの名前かクラスが壁を表す",
);
pub const BY_SHAPE: Text =
    text("a tile in \"{0}\" has a collision shape", "「{0}」のタイルに当たり判定の図形がある");
pub const BY_OTHER_LAYERS: Text = text("other layers", "その他のレイヤー");
