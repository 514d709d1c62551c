//! Every word of the language. Where two rows could match a text, the earlier one does.

use super::Part::*;
use super::measures::*;

table! {
    /// A child's attributes, without their `data-`. A body draws its numbers in this order, so a
    /// change of order would change what a seed gives.
    Attribute {
        Role: [Word("role"), Text] + Declares + OfSprites, ["coin"],
            "Declares a kind of body, under any name.",
            "ボディの種類を宣言します。名前は自由です。";
        X: [Word("x"), Number(&POSITION)] + OfSprites, ["40"],
            ("its left edge is at {0}", "左端の位置は {0}"),
            "Puts a body's left edge here, in every level.",
            "ボディの左端の位置です。すべてのレベルに置かれます。";
        Y: [Word("y"), Number(&POSITION)] + OfSprites, ["200"],
            ("its top edge is at {0}", "上端の位置は {0}"),
            "Puts a body's top edge here, in every level.",
            "ボディの上端の位置です。すべてのレベルに置かれます。";
        Char: [Word("char"), Text], ["^"],
            ("", ""),
            "Puts a body on each cell of the grids that has this character. Two kinds may share one, such as a crate and the floor under it.",
            "レベルでこの文字があるマスに、ボディを 1 つずつ置きます。木箱とその下の床のように、2 つの種類が同じ文字を使ってもかまいません。";
        W: [Word("w"), Number(&SIZE)] + PerBody + OfSprites, ["64"],
            ("it is {0} wide", "幅は {0}"),
            "Its width. Without this it is the game's `cell`, which is 32.",
            "幅です。省くと、ゲームの `cell`（32）になります。";
        H: [Word("h"), Number(&SIZE)] + PerBody + OfSprites, ["16"],
            ("it is {0} high", "高さは {0}"),
            "Its height. Without this it is the game's `cell`.",
            "高さです。省くと、ゲームの `cell` になります。";
        Shape: [Word("shape"), Outline] + OfSprites, ["circle"],
            ("its hit shape is {0}", "当たり判定の形は{0}"),
            "Its hit shape. Without this it is a `box`. See [Shapes](#shapes).",
            "当たり判定の形です。省くと `box` です。[形](#形)を見てください。";
        Inset: [Word("inset"), Number(&INSET), Maybe(1), Number(&INSET), Maybe(1), Number(&INSET), Maybe(1), Number(&INSET)], ["4"],
            ("its hit shape is smaller by {0}[ {1}][ {2}][ {3}]", "当たり判定を {0}[ {1}][ {2}][ {3}] だけ小さくする"),
            "Its hit shape lies this far within its picture. Up to four numbers work as in CSS's `margin`.",
            "当たり判定を、絵よりこれだけ内側にします。CSS の `margin` と同じように、数を 4 つまで書けます。";
        Vx: [Word("vx"), Number(&VELOCITY)] + PerBody + Lively, ["-60"],
            ("it starts out going right at {0}", "はじめに速さ {0} で右へ進む"),
            "It starts out moving right at this speed.",
            "最初の、右向きの速度です。";
        Vy: [Word("vy"), Number(&VELOCITY)] + PerBody + Lively, ["100..180"],
            ("it starts out going down at {0}", "はじめに速さ {0} で下へ進む"),
            "It starts out moving down at this speed.",
            "最初の、下向きの速度です。";
        Gravity: [Word("gravity"), Number(&VELOCITY)] + PerBody + Lively, ["1500"],
            ("it falls with a gravity of {0}", "重力 {0} で落ちる"),
            "It falls, gaining this much speed each second. With a minus it falls up, and stands on ceilings.",
            "重力です。1 秒ごとに、これだけ速く落ちます。マイナスなら上へ落ちて、天井に立ちます。";
        Drag: [Word("drag"), Number(&DRAG), Maybe(1), Axes] + PerBody, ["1"],
            ("it slows down by {0}[, going {1}]", "[{1}の動きが]抵抗 {0} でだんだん遅くなる"),
            "It slows down: `1` takes about two thirds of its speed in a second. Add `x`, `y` or `xy` to choose the axes. A body that jumps has it on `x` alone, as friction.",
            "だんだん遅くなります。`1` なら、1 秒で速さのおよそ 3 分の 2 を失います。`x`、`y`、`xy` を足すと向きを選べます。ジャンプするボディでは、摩擦として `x` だけに効きます。";
        Speed: [Word("speed"), Number(&SPEED)] + PerBody, ["200"],
            ("its speed is {0}", "速さは {0}"),
            "It is steered, moves by itself or is shot at this speed. Without this it is 120.",
            "操作されるとき、自分で動くとき、発射されるときの速さです。省くと 120 です。";
        Accel: [Word("accel"), Number(&SPEED)] + PerBody, ["900"],
            ("it speeds up by {0} a second", "1 秒に {0} ずつ加速する"),
            "When it is steered or moves by itself, it gains and loses this much speed each second.",
            "操作されるときや自分で動くとき、1 秒にこれだけずつ速くなり、遅くなります。";
        Steer: [Word("steer"), Axes] + Lively, ["xy"],
            ("the reader steers it {0}", "遊ぶ人が{0}に動かせる"),
            "The reader steers it on `x`, `y` or `xy`. With gravity and no `data-jump`, `y` lets it fly.",
            "遊ぶ人が `x`、`y`、`xy` の向きに動かせます。重力があって `data-jump` がなければ、`y` で飛べます。";
        Jump: [Word("jump"), Number(&SPEED), Maybe(1), ButtonName] + PerBody + Lively, ["540"],
            ("it jumps at a speed of {0}[ with {1}]", "[{1}で、]強さ {0} のジャンプをする"),
            "It jumps at this speed when `action` or `up` is pressed while it stands. `540 up` uses that one button, and leaves `action` free for shooting.",
            "立っているときに `action` か `up` を押すと、この速さで跳びます。`540 up` と書くとそのボタンだけを使うので、`action` を発射に回せます。";
        ShortJump: [Word("short-jump")], [""],
            ("a short press makes a low jump", "短く押すと低くジャンプする"),
            "Its jump is lower if the button is let go early.",
            "ボタンを早くはなすと、ジャンプが低くなります。";
        AirJumps: [Word("air-jumps"), Maybe(1), Number(&COUNT)] + PerBody, ["1"],
            ("it can jump [{0} more times|again] in the air", "空中で[ {0} 回|もう一度]ジャンプできる"),
            "It can jump again so many times before it lands.",
            "着地するまでに、空中でこの回数だけジャンプできます。";
        Climbs: [Word("climbs"), RoleList], ["ladder"],
            ("it climbs {0}", "{0}を上り下りできる"),
            "It climbs these roles with `up` and `down`, and can stand on top of them. While it is at one, `up` doesn't jump.",
            "これらの種類を `up` と `down` で上り下りし、そのてっぺんに立てます。はしごの所では、`up` でジャンプしません。";
        Drops: [Word("drops")], [""],
            ("it can drop through thin platforms", "うすい足場をすりぬけて下りられる"),
            "`down` drops it through a platform that has `data-solid=\"top\"`.",
            "`down` で、`data-solid=\"top\"` の足場をすりぬけて下ります。";
        Move: [Word("move"), Moves] + Lively, ["patrol"],
            ("by itself it {0}", "自分で{0}"),
            "It moves by itself. The next table has the ways.",
            "自分で動きます。動き方は次の表にあります。";
        Path: [Word("path"), Legs] + Lively, ["right 96, wait 1s, left 96"],
            ("over and over, it {0}", "道すじをくりかえす：{0}"),
            "It follows these legs over and over. If something holds it up, it comes back to its route.",
            "この道すじを、くりかえしたどります。何かにじゃまされても、道すじに戻ります。";
        Step: [Word("step"), Maybe(1), Number(&SIZE)] + PerBody, [""],
            ("it moves [{0}|a cell] at a time", "[{0} |1 マス]ずつ進む"),
            "It moves a whole cell at a time, and only into a free one. A number gives another length of step.",
            "1 マスずつ、空いているマスにだけ進みます。数を書くと、その長さずつ進みます。";
        Angle: [Word("angle"), Number(&DEGREES)] + PerBody, ["90"],
            ("it is turned by {0} degrees", "{0} 度の向きにする"),
            "It faces this way until a rule turns it, and its picture turns too: at 0 it is as you drew it. Other bodies face the way they last went, and at first right.",
            "ルールで変えるまでこの向きを保ち、絵も回ります（0 なら描いたままの向きです）。これがないボディは、最後に進んだほう（最初は右）を向きます。";
        Spin: [Word("spin"), Number(&DEGREES)] + PerBody, ["90"],
            ("it spins {0} degrees a second", "1 秒に {0} 度回る"),
            "It turns clockwise by so many degrees each second.",
            "1 秒にこの角度ずつ、時計回りに回ります。";
        Pivot: [Word("pivot"), Spot], ["0 50%"],
            ("it turns about the point {0}", "回る軸の位置は {0}"),
            "It turns about this point of its picture, and not about the centre. The x and y are in px or %, or are words such as `left` and `top`.",
            "中心ではなく、絵の中のこの点を軸に回ります。x と y を px か % で書きます。`left` や `top` も使えます。";
        Solid: [Word("solid"), Maybe(1), OneOf(&["top", "paddle"])], [""],
            ("it is solid[ {0}]", "[{0}]固くて通れない"),
            "It blocks bodies that move, and carries those that stand on it. With `top` they can jump up through it. With `paddle`, a ball leaves it at a wider angle near its ends.",
            "動くボディをさえぎり、上に立つボディを運びます。`top` は下からすりぬけられる床です。`paddle` では、端に当たったボールほど斜めにはね返ります。";
        Blocks: [Word("blocks"), RoleList], ["enemy, ball"],
            ("it blocks {0}", "{0}だけをさえぎる"),
            "It is solid for these roles, and lets the rest through.",
            "この種類だけをさえぎり、ほかは通します。";
        Bounce: [Word("bounce"), Maybe(1), Number(&SHARE)] + PerBody, ["0.8"],
            ("it bounces[, and keeps {0} of its speed]", "[速さを {0} 倍にして]はね返る"),
            "It bounces off solids, and keeps this share of its speed. With no number it keeps all of it.",
            "固いものではね返ります。数は、残る速さの割合です。省くと速さは変わりません。";
        Pushes: [Word("pushes"), RoleList], ["crate"],
            ("it pushes {0}", "{0}を押せる"),
            "It pushes these solids along, if they have room.",
            "この種類の固いものを、先に空きがあれば押して動かします。";
        Carries: [Word("carries"), RoleList], ["player"],
            ("it carries {0}", "{0}を乗せて運ぶ"),
            "These roles ride along while their centre is over it, as on a raft.",
            "この種類のボディを、その中心が重なっているあいだ、いかだのように運びます。";
        Edge: [Word("edge"), Edges], ["bounce, bottom remove"],
            ("{0}", "{0}"),
            "It does this at the world's edge. A side's name before a word makes that side differ.",
            "世界の端でどうなるかを決めます。語の前に辺の名前を書くと、その辺だけ変えられます。";
        Life: [Word("life"), Number(&SECONDS)] + PerBody, ["2s"],
            ("it is gone after {0} seconds", "{0} 秒で消える"),
            "It is removed after this long.",
            "この時間がたつと消えます。";
        Health: [Word("health"), Number(&AMOUNT)] + PerBody, ["3"],
            ("its health is {0}", "体力は {0}"),
            "It is removed when rules bring its `health` down to 0. Without this it has 1.",
            "体力です。ルールで `health` が 0 になると消えます。省くと 1 です。";
        Camera: [Word("camera"), Maybe(1), OneOf(&["ahead", "rooms"])], [""],
            ("the camera follows it[ {0}]", "カメラが[{0}]追いかける"),
            "The camera follows it. With `ahead` it shows more of where the body faces, and with `rooms` it moves a whole stage at a time. Without this attribute it follows the body that is steered, or `player`.",
            "カメラが追いかけます。`ahead` なら向いているほうを広く映し、`rooms` なら 1 画面ずつ動きます。どれにも付いていなければ、操作されるボディか `player` を追います。";
        Drawn: [Word("drawn"), OneOf(&["under", "over"])], ["over"],
            ("it is drawn {0} the others", "ほかのものの{0}に描く"),
            "It is drawn `over` the other bodies, as a roof is, or `under` them.",
            "ほかのボディの手前（`over`）か奥（`under`）に描きます。屋根や雲に使います。";
        Parallax: [Word("parallax"), Number(&SHARE)] + PerBody, ["0.5"],
            ("it scrolls {0} times as fast as the world", "世界の {0} 倍の速さでスクロールする"),
            "Its picture scrolls at this share of the world's speed, so that it looks far away. Its hit shape stays in its place.",
            "絵が、世界に対してこの割合の速さでスクロールし、遠くにあるように見えます。当たり判定は動きません。";
        Pixels: [Word("pixels"), Text] + OfSprites + Cosmetic, ["r crimson, k #222"],
            ("it is pixel art in these colours: {0}", "この色のドット絵：{0}"),
            "Its text is pixel art, and this gives each character a colour. See [Pixel art](#pixel-art).",
            "中の文字をドット絵にし、文字ごとの色を決めます。[ドット絵](#ドット絵)を見てください。";
        Frames: [Word("frames"), Sequence] + Cosmetic, ["4"],
            ("its picture has frames: {0}", "絵のコマ：{0}"),
            "Its picture is a strip of so many frames, which play while it moves. See [Frames](#frames).",
            "絵をこの数のコマに分け、動いている間に再生します。[コマ](#コマ)を見てください。";
        Paint: [Word("paint")] + Cosmetic, [""],
            ("it is painted on a canvas, for crowds", "大群向けにキャンバスに描く"),
            "Its bodies are painted together on a canvas, which is much quicker for hundreds of them. See [Crowds](#crowds).",
            "この種類のボディをまとめてキャンバスに描きます。数百個あるときに、ずっと速くなります。[大群](#大群)を見てください。";
        Has: [Word("has"), OwnNumbers], ["ammo 3, mood 0..2"],
            ("it has numbers of its own: {0}", "自分だけの数を持つ：{0}"),
            "Gives each body numbers of its own, with their first values. Rules call one `bat.ammo`, and the picture's CSS gets it as `--ammo`.",
            "ボディごとの数と、その最初の値を決めます。ルールでは `bat.ammo` と書き、絵の CSS では `--ammo` として使えます。";
        Is: [Word("is"), Text], ["foe, flier"],
            ("it is in the groups {0}", "グループ {0} に入る"),
            "Puts the role in these groups. A group's name works wherever a role's does.",
            "この種類をグループに入れます。グループの名前は、種類の名前と同じように使えます。";
        Player: [Word("player"), OneOf(&["1", "2"])], ["2"],
            ("it belongs to reader {0}", "{0} 人目が操作する"),
            "The second reader steers it. See [Controls](#controls).",
            "2 人目が操作します。[操作](#操作)を見てください。";
        Draggable: [Word("draggable"), Maybe(1), Axes] + Lively, [""],
            ("the reader can drag it[ {0}]", "遊ぶ人が[{0}に]ドラッグできる"),
            "The reader can drag it. `x` or `y` keeps it to one axis, and with `data-step` it is dropped into a cell.",
            "遊ぶ人がドラッグできます。`x` か `y` を書くとその向きだけに動き、`data-step` があるとマスに合わせて置かれます。";
        Faces: [Word("faces"), OneOf(&["left", "right", "front"])] + Cosmetic, ["left"],
            ("its picture is drawn facing {0}", "絵は{0}向きに描かれている"),
            "Its picture is drawn facing this way, so that `effects` knows when to mirror it. With `front` it is never mirrored. See [Effects](#effects).",
            "絵がどちらを向いているかを `effects` に伝え、進む向きに合わせて反転させます。`front` なら反転しません。[エフェクト](#エフェクト)を見てください。";

        Counter: [Word("counter"), Text] + OfCounter + Declares, ["coins"],
            "Declares a counter. The element's text is its label in the status bar, and `hidden` hides it.",
            "カウンターを宣言します。中の文字がステータスバーの見出しになり、`hidden` なら表示されません。";
        Start: [Word("start"), Number(&AMOUNT)] + OfCounter, ["3"],
            ("it starts at {0}", "はじめは {0}"),
            "The counter's first value. Without this it is 0.",
            "カウンターの最初の値です。省くと 0 です。";
        Keep: [Word("keep"), Text] + OfCounter, [""],
            ("it is kept until the next visit", "次に遊ぶときまで覚えておく"),
            "The counter is kept on the reader's device between visits. To make every reader start afresh, give it a new value, such as `2`.",
            "カウンターを遊ぶ人の端末に保存し、次に来たときも続きから始めます。全員を最初からにするには、`2` のような新しい値を書きます。";
        Meter: [Word("meter"), OneOf(&["hearts", "gauge"]), Maybe(1), Number(&AMOUNT)] + OfCounter + Cosmetic, ["hearts"],
            ("it is shown as {0}[, out of {1}]", "{0}で表示する[（最大 {1}）]"),
            "The status bar shows the counter as `hearts`, or as a `gauge`. Add the most that it can be, as in `gauge 100`. Without that it is the highest value so far.",
            "ステータスバーに、ハート（`hearts`）かゲージ（`gauge`）で表示します。`gauge 100` のように最大値を付けられます。省くと、それまでのいちばん大きい値になります。";

        When: [Word("when"), Text] + OfRule + Declares, ["player hits coin"],
            ("{0}", "{0}"),
            "Declares a rule, and gives its trigger.",
            "ルールを宣言し、そのきっかけを書きます。";
        If: [Word("if"), Text] + OfRule, ["lives > 0"],
            ("if {0}", "もし{0}なら"),
            "The rule runs only if this condition is true.",
            "この条件が成り立つときだけ、ルールが動きます。";
        Then: [Word("then"), Text] + OfRule, ["remove coin, score + 1"],
            ("{0}", "{0}"),
            "The rule's actions, in order, with commas between.",
            "ルールの動作です。カンマで区切り、書いた順に実行されます。";
        Else: [Word("else"), Text] + OfRule, ["sound hurt"],
            ("otherwise {0}", "そうでなければ{0}"),
            "The actions for when `data-if` is false.",
            "`data-if` が成り立たないときの動作です。";
        Label: [Word("label"), Text] + OfRule + Cosmetic, ["Sword"],
            ("its button is called {0}", "ボタンの名前は {0}"),
            "Names the rule's button, in the help and on a touch screen.",
            "ルールのボタンに名前を付けます。説明とタッチ画面に出ます。";

        Tune: [Word("tune"), Text] + Declares + Cosmetic, ["theme"],
            ("", ""),
            "Declares a tune of your own. The element's text is its notes, in MML.",
            "自分の曲を宣言します。中の文字が、MML で書いた楽譜になります。";
        Sound: [Word("sound"), Text] + Declares + Cosmetic, ["meow"],
            ("", ""),
            "Gives a name to the file of an `<audio>`.",
            "`<audio>` の音声ファイルに名前を付けます。";
    }
}

table! {
    /// The values of `data-move`.
    Movement {
        Forward: [Word("forward"), Maybe(1), Axes], ["forward"],
            ("goes forward[ {0}]", "[{0}に]前へ進む"),
            "It goes the way it faces. With `data-steer` the reader only turns it, and it never stops.",
            "向いているほうへ進みます。`data-steer` もあると、遊ぶ人は向きを変えるだけで、止まれません。";
        Patrol: [Word("patrol"), Maybe(1), Axes], ["patrol", "patrol y"],
            ("goes to and fro[ {0}]", "[{0}に]行ったり来たりする"),
            "It goes to and fro, and turns at solids and edges. With gravity it turns at ledges too.",
            "行ったり来たりして、固いものと世界の端で折り返します。重力があれば、足場の端でも折り返します。";
        Wander: [Word("wander"), Maybe(1), Axes], ["wander"],
            ("wanders[ {0}]", "[{0}に]うろつく"),
            "It goes this way and that.",
            "あちこちうろつきます。";
        Chase: [Word("chase"), Target, Maybe(1), Axes, Maybe(2), Word("within"), Number(&SIZE)], ["chase B", "chase B within 160"],
            ("chases {0}[ {1}][ within {2}]", "[距離 {2} 以内の]{0}を[{1}に]追いかける"),
            "It goes toward the nearest B, or the `pointer`, if that is within sight. With `data-step` it takes the best turning, and turns back only in a dead end.",
            "いちばん近い B（または `pointer`）が見える距離にいれば、追いかけます。`data-step` があると分かれ道でよいほうを選び、行き止まりでだけ引き返します。";
        Flee: [Word("flee"), Target, Maybe(1), Axes, Maybe(2), Word("within"), Number(&SIZE)], ["flee B"],
            ("flees from {0}[ {1}][ within {2}]", "[距離 {2} 以内の]{0}から[{1}に]逃げる"),
            "It goes away from the nearest B. It takes the same words as `chase`.",
            "いちばん近い B から逃げます。書き方は `chase` と同じです。";
        Seek: [Word("seek"), Target, Maybe(2), Word("within"), Number(&SIZE)], ["seek B"],
            ("finds its way to {0}[ within {1}]", "[距離 {1} 以内の]{0}へ道を探して進む"),
            "It takes the shortest way to a B, from cell to cell, round the solids that don't move by themselves. If there is no way, it waits.",
            "自分では動かない固いものをよけて、マスづたいに最短の道で B へ向かいます。道がなければ待ちます。";
    }
}

table! {
    /// The legs of `data-path`.
    Leg {
        Go: [Destination], ["right 96", "to 200 40"],
            ("goes {0}", "{0}へ進む"),
            "It goes this far, or to this place, in a straight line.",
            "その距離だけ、またはその場所まで、まっすぐ進みます。";
        Wait: [Word("wait"), Number(&SECONDS)], ["wait 1s"],
            ("waits {0} seconds", "{0} 秒止まる"),
            "It stands still for this long.",
            "この時間だけ止まります。";
    }
}

table! {
    /// The values of `data-edge`.
    Edge {
        Stop: [Maybe(1), Side, Word("stop")], ["stop"],
            ("it stops at [the {0}|an] edge", "[{0}|世界]の端で止まる"),
            "It stays inside, even if a rule moves it. This is the default.",
            "外へは出ません。ルールで動かしても同じです。これが既定です。";
        Bounce: [Maybe(1), Side, Word("bounce")], ["bounce"],
            ("it bounces off [the {0}|an] edge", "[{0}|世界]の端ではね返る"),
            "It bounces back.",
            "はね返ります。";
        Wrap: [Maybe(1), Side, Word("wrap")], ["wrap"],
            ("it wraps round at [the {0}|an] edge", "[{0}|世界]の端から反対側へ出る"),
            "It comes back in on the other side.",
            "反対側から入ってきます。";
        Remove: [Maybe(1), Side, Word("remove")], ["remove"],
            ("it is gone beyond [the {0}|an] edge", "[{0}|世界]の端から出ると消える"),
            "It is removed once it is wholly outside, and not heading in.",
            "完全に外へ出て、内側へ向かっていなければ消えます。";
        Pass: [Maybe(1), Side, Word("pass")], ["pass"],
            ("it can leave by [the {0}|an] edge", "[{0}|世界]の端から外へ出られる"),
            "It goes on outside.",
            "そのまま外へ出ていきます。";
    }
}

table! {
    /// What follows a role and a dot.
    Property {
        X: [Word("x")] + Teleports, ["A.x"], ("x", "横の位置"), "Its left edge.", "左端の位置です。";
        Y: [Word("y")] + Teleports, ["A.y"], ("y", "縦の位置"), "Its top edge.", "上端の位置です。";
        Vx: [Word("vx")] + Propels, ["A.vx"], ("speed to the right", "右向きの速さ"), "How fast it goes right.", "右向きの速度です。";
        Vy: [Word("vy")] + Propels, ["A.vy"], ("speed downward", "下向きの速さ"), "How fast it goes down.", "下向きの速度です。";
        Speed: [Word("speed")] + Propels, ["A.speed"],
            ("speed", "速さ"),
            "How fast it goes. For a body that is steered or moves by itself, this is its `data-speed`.",
            "速さです。操作されるボディや自分で動くボディでは、`data-speed` の値です。";
        Angle: [Word("angle")], ["A.angle"], ("angle", "角度"), "The way it faces.", "向いている角度です。";
        Spin: [Word("spin")] + SetsUp, ["A.spin"], ("spin", "回る速さ"), "How fast it turns.", "回る速さです。";
        Gravity: [Word("gravity")] + Propels, ["A.gravity"], ("gravity", "重力"), "Its gravity.", "重力です。";
        Health: [Word("health")], ["A.health"], ("health", "体力"), "Its health.", "体力です。";
        W: [Word("w")] + SetsUp, ["A.w"], ("width", "幅"), "Its width. A size changes about the centre.", "幅です。大きさは、中心の位置はそのままで変わります。";
        H: [Word("h")] + SetsUp, ["A.h"], ("height", "高さ"), "Its height.", "高さです。";
        Age: [Word("age")] + SetsUp, ["A.age"], ("age", "生まれてからの秒数"), "The seconds since it became an A.", "A になってからの秒数です。";
        Frame: [Word("frame")] + SetsUp + Cosmetic, ["A.frame"],
            ("frame", "コマ"),
            "The [frame](#frames) that it shows. The first is 0. One that a rule picks stays until `animate`.",
            "表示している[コマ](#コマ)です。最初のコマが 0 です。ルールで選んだコマは、`animate` までそのままです。";
        Column: [Word("column")] + SetsUp + Teleports, ["A.column"],
            ("column", "マスの列"),
            "The column of the cell that its centre is in. The leftmost is 0.",
            "中心があるマスの列です。左端が 0 です。";
        Row: [Word("row")] + SetsUp + Teleports, ["A.row"], ("row", "マスの行"), "The row of that cell. The top one is 0.", "そのマスの行です。いちばん上が 0 です。";
    }
}

table! {
    /// What a number may be, besides the author's names.
    Function {
        Min: [Word("min"), Word("("), Arguments(2, usize::MAX), Word(")")], ["min(lives, 5)"], "The least of the numbers.", "いちばん小さい数です。";
        Max: [Word("max"), Word("("), Arguments(2, usize::MAX), Word(")")], ["max(lives, 0)"], "The greatest of them.", "いちばん大きい数です。";
        Abs: [Word("abs"), Word("("), Arguments(1, 1), Word(")")], ["abs(A.vx)"], "The number without its minus.", "マイナスを取った数です。";
        Round: [Word("round"), Word("("), Arguments(1, 1), Word(")")], ["round(score / 3)"], "The nearest whole number.", "四捨五入した整数です。";
        Floor: [Word("floor"), Word("("), Arguments(1, 1), Word(")")], ["floor(score / 3)"], "The number rounded down.", "切り捨てた整数です。";
        Ceil: [Word("ceil"), Word("("), Arguments(1, 1), Word(")")], ["ceil(score / 3)"], "The number rounded up.", "小数を切り上げた数です。";
        Sqrt: [Word("sqrt"), Word("("), Arguments(1, 1), Word(")")], ["sqrt(score)"], "The square root. That of a negative number is 0.", "平方根です。負の数なら 0 です。";
        Sin: [Word("sin"), Word("("), Arguments(1, 1), Word(")")], ["sin(clock * 90)"], "The sine of an angle in degrees.", "角度（度）のサインです。";
        Cos: [Word("cos"), Word("("), Arguments(1, 1), Word(")")], ["cos(A.angle)"], "Its cosine.", "角度（度）のコサインです。";
        Count: [Word("count"), Word("("), Bodies, Word(")")], ["count(A where A.y > 100)"],
            "How many such bodies there are in the whole level.",
            "レベル全体に、そのようなボディがいくつあるかです。";
        Distance: [Word("distance"), Word("("), Bodies, Word(","), OtherTarget, Word(")")], ["distance(A, B)"],
            "How far it is from the centre of A to that of the nearest B, or to the `pointer`.",
            "A の中心から、いちばん近い B の中心（または `pointer`）までの距離です。";
        Bearing: [Word("direction"), Word("("), Bodies, Word(","), OtherTarget, Word(")")], ["direction(A, B)"],
            "The angle at which A would face it.",
            "A からそちらを向いたときの角度です。";
        Clock: [Word("clock")], ["clock"], "The seconds since the level began.", "レベルが始まってからの秒数です。";
        Index: [Word("index")], ["index"],
            "Which round of `repeat` or `for each` this is. The first is 0.",
            "`repeat` や `for each` の何回目かです。最初は 0 です。";
    }
}

table! {
    /// Which of a role's bodies are meant.
    Pick {
        These: [], ["A"],
            ("{0}", "{0}"),
            "Those that the rule is about, or else all.",
            "ルールの対象になっているボディです。対象でなければ、すべてです。";
        All: [Word("all")], ["all A"], ("every {0}", "すべての{0}"), "Every one.", "すべてです。";
        Any: [Word("any")], ["any A"], ("any one {0}", "どれかひとつの{0}"), "One at random.", "ランダムに 1 つです。";
        Nearest: [Word("nearest")], ["nearest A"],
            ("the nearest {0}", "いちばん近い{0}"),
            "The nearest to the body that the action or the rule is about, or else to the player or the pointer.",
            "動作やルールの対象のボディに、いちばん近いものです。対象がなければ、プレイヤーかポインターから測ります。";
        First: [Word("first")], ["first A"],
            ("the first {0}", "最初の{0}"),
            "The one that was made first. A grid's bodies are made in reading order.",
            "最初に作られたものです。グリッドのボディは、左上から行ごとに作られます。";
        Last: [Word("last")], ["last A"], ("the last {0}", "最後の{0}"), "The one that was made last.", "最後に作られたものです。";
        Next: [Word("next")], ["next A"],
            ("the next {0}", "次の{0}"),
            "The one made after the A that the rule is about. After the last comes the first.",
            "ルールの対象の A の、次に作られたものです。最後の次は最初に戻ります。";
        Other: [Word("other")], ["other A"],
            ("the other {0}", "ほかの{0}"),
            "Every A but this one. If two A's have hit, it is the second of them. After `A where`, it is the A that the rule is about.",
            "この A 以外のすべてです。A どうしが当たったときは、その相手です。`A where` のあとでは、ルールの対象の A です。";
        New: [Word("new")], ["new A"],
            ("the new {0}", "いま作った{0}"),
            "Those that this rule has just made.",
            "このルールが、いま作ったものです。";
    }
}

table! {
    /// `data-when`.
    Trigger {
        Start: [Word("start")], ["start"],
            ("when the game starts", "ゲームが始まったとき"),
            "The game starts.",
            "ゲームが始まったとき。";
        LevelStart: [Word("level"), Word("start")], ["level start"],
            ("when a level starts", "レベルが始まったとき"),
            "Any level starts, or starts again.",
            "レベルが始まったとき。やりなおしも含みます。";
        Every: [Maybe(1), Those, Word("every"), Number(&SECONDS)], ["every 2s", "A every 2s"],
            ("every {1} seconds[, for each {0}]", "[それぞれの{0}で、]{1} 秒ごとに"),
            "This long has passed again. The time is counted from the level's start, or for each A from when it became one.",
            "この時間がたつたび。レベルの開始から数えます。A を書くと、ボディごとに A になったときから数えます。";
        Tick: [Maybe(1), Those, Word("every"), Word("tick")], ["every tick", "A every tick"],
            ("all the time[, for each {0}]", "[それぞれの{0}で、]いつでも"),
            "A tick passes, which is 60 times a second.",
            "ティックのたび。1 秒に 60 回です。";
        After: [Maybe(1), Those, Word("after"), Number(&SECONDS)], ["after 2s", "A after 2s"],
            ("{1} seconds after [{0} appears|the start]", "[{0}が現れて|始まって]から {1} 秒たったとき"),
            "This long has passed, and it happens only once. It is counted in the same way.",
            "この時間がたったときに 1 回。数え方は同じです。";
        Press: [Word("press"), Buttons], ["press action", "press x", "press left or right"],
            ("when {0} is pressed", "{0}を押したとき"),
            "A button goes down. The buttons are `left`, `right`, `up`, `down` and `action`, and any letter or numeral.",
            "ボタンを押したとき。ボタンは `left`、`right`、`up`、`down`、`action` と、アルファベットや数字の 1 文字です。";
        Release: [Word("release"), Buttons], ["release action"],
            ("when {0} is let go", "{0}をはなしたとき"),
            "A button goes up.",
            "ボタンをはなしたとき。";
        Hold: [Word("hold"), Buttons, Maybe(2), Word("every"), Number(&SECONDS)], ["hold action", "hold action every 0.2s"],
            ("while {0} is held[, every {1} seconds]", "{0}を押しているあいだ[、{1} 秒ごとに]"),
            "A button is down. The rule runs at every tick, or at once and then at most that often.",
            "ボタンを押しているあいだ。毎ティック、または押した瞬間とその後この間隔ごとに動きます。";
        Tap: [Word("tap"), Maybe(1), Those], ["tap", "tap A"],
            ("when [{0}|the stage] is tapped", "[{0}|どこか]をタップしたとき"),
            "The reader taps or clicks anywhere, or on an A. Of several bodies, the one on top is tapped.",
            "どこかを、または A を、タップかクリックしたとき。重なっていれば、いちばん手前のボディです。";
        Hit: [Those, Word("hits"), Maybe(1), SideOf, Surfaces], ["A hits B", "A hits top of B", "A hits bottom"],
            ("when {0} hits [{1} ]{2}", "{0}が{2}[の{1}]に当たったとき"),
            "A contact begins. B may be an edge of the world. See [Hits](#hits).",
            "接触が始まったとき。B には世界の端も書けます。[当たり](#当たり)を見てください。";
        Leaves: [Those, Word("leaves"), Surfaces], ["A leaves B"],
            ("when {0} leaves {1}", "{0}が{1}からはなれたとき"),
            "The contact of two bodies ends, and both are still there.",
            "2 つのボディの接触が終わったとき。どちらも消えていない場合だけです。";
        Spawned: [Those, Word("spawned")], ["A spawned"],
            ("when {0} is made", "{0}が作られたとき"),
            "`spawn` or `shoot` has made an A.",
            "`spawn` か `shoot` が A を作ったとき。";
        Removed: [Those, Word("removed")], ["A removed"],
            ("when {0} is removed", "{0}が消えたとき"),
            "An A has been removed, by a rule, its life, its health or an edge.",
            "ルール、寿命、体力、世界の端のどれかで A が消えたとき。";
        Jumps: [Those, Word("jumps")], ["A jumps"],
            ("when {0} jumps", "{0}がジャンプしたとき"),
            "An A jumps.",
            "A が跳んだとき。";
        Lands: [Those, Word("lands")], ["A lands"],
            ("when {0} lands", "{0}が着地したとき"),
            "An A with gravity comes down on something.",
            "重力のある A が着地したとき。";
        Steps: [Those, Word("steps")], ["A steps"],
            ("when {0} takes a step", "{0}が 1 マス進んだとき"),
            "An A arrives in a cell.",
            "A がマスに着いたとき。";
        Dropped: [Those, Word("dropped")], ["A dropped"],
            ("when {0} is dropped", "ドラッグした{0}をはなしたとき"),
            "The reader lets go of an A that has `data-draggable`.",
            "`data-draggable` のある A を、遊ぶ人がはなしたとき。";
        Becomes: [Tests], ["A = 0", "A on B"],
            ("when {0}", "{0}とき"),
            "A condition becomes true. One about a body is watched for each body. See [Conditions](#conditions).",
            "条件が成り立つようになったとき。ボディについての条件は、ボディごとに見はります。[条件](#条件)を見てください。";
        Signal: [Word("signal"), Name], ["signal opened"],
            ("when the signal {0} comes", "合図 {0} が来たとき"),
            "Another rule does `emit opened`. This one runs at once, about the same bodies, so shared actions need be written only once.",
            "ほかのルールが `emit opened` をしたとき。同じボディを対象に、その場で動きます。共通の動作を 1 か所にまとめられます。";
        // That of a `<button>`, or of a page of dialogue.
        Markup: [Unwritten], [], "", "";
    }
}

table! {
    /// The parts of a condition.
    Test {
        On: [Bodies, Maybe(1), OneOf(&["not"]), Word("on"), Surfaces], ["A on B", "A not on B", "all A on B"],
            ("{0} is [{1} ]on {2}", "{0}が{2}の上に[{1}|いる]"),
            "A stands on B, or has its centre over it. B may be `bottom`. With `all`, there must be at least one A.",
            "A が B の上に立っているか、A の中心が B に重なっています。B には `bottom` も書けます。`all` は、A が 1 つもなければ成り立ちません。";
        Compare: [Comparing], ["score >= 10", "A.y < 100", "A.x = 100..200"],
            ("{0}", "{0}"),
            "The two numbers compare so. The signs are `=`, `!=`, `<`, `>`, `<=` and `>=`. After `=` or `!=`, a range means within it, and `1 or 2` means either.",
            "2 つの数がその関係にあります。記号は `=`、`!=`、`<`、`>`、`<=`、`>=` です。`=` と `!=` のあとでは、範囲は「その中」、`1 or 2` は「どちらか」の意味です。";
        Chance: [Word("chance"), Number(&CHANCE)], ["chance 30%"],
            ("a {0}% chance comes up", "{0}% のくじに当たった"),
            "It is true by luck, this often. It belongs in `data-if`.",
            "この確率で成り立ちます。`data-if` に書きます。";
        At: [Somebody, Maybe(1), OneOf(&["not"]), Word("at"), Location], ["A at cell 3 4", "A at B right 32"],
            ("{0} is [{1} ]at {2}", "{0}が{2}に[{1}|いる]"),
            "An A is at that place. This asks what is in a cell, or beside a body. In a rule about one A, write `any A` to ask about the rest too.",
            "その場所に A があります。マスの中や、ボディのとなりに何があるかを調べられます。1 つの A についてのルールでほかの A も調べるには、`any A` と書きます。";
        Sees: [Bodies, Word("sees"), OtherBodies, Maybe(2), Word("within"), Number(&SIZE)], ["A sees B", "A sees B within 160"],
            ("{0} sees {1}[ within {2}]", "{0}から[距離 {2} 以内に]{1}が見える"),
            "Nothing that is solid for A lies on the line between their centres.",
            "2 つの中心を結ぶ線の上に、A をさえぎるものがありません。";
        Reaches: [Bodies, Word("can"), Word("reach"), OtherBodies], ["A can reach B"],
            ("{0} can reach {1}", "{0}から{1}へ行ける"),
            "There is a way from A to B, such as `seek` would take.",
            "A から B へ、`seek` で通れる道があります。";
        Held: [HeldButton, Word("held")], ["action held"],
            ("{0} is held", "{0}が押されている"),
            "The reader has that button down.",
            "そのボタンが押されています。";
        Not: [Word("not"), OneTest], ["not A sees B"],
            ("it is not so that {0}", "「{0}」が成り立たない"),
            "The test after it is false.",
            "あとに続く条件が成り立ちません。";
        Either: [Unwritten], ["lives = 0 or clock > 60"],
            "One side is true, or both are.",
            "どちらか、または両方が成り立ちます。";
        Group: [Word("("), Tests, Word(")")], ["(A on B or score > 5) and lives > 0"],
            ("({0})", "（{0}）"),
            "What is in brackets is taken first. Without them, `and` is taken before `or`.",
            "かっこの中を先に調べます。かっこがなければ、`and` が `or` より先です。";
    }
}

table! {
    /// `data-then`.
    Verb {
        Change: [Assignment], ["score + 1", "A.vy = -300", "score + lives * 2"],
            ("{0}", "{0}"),
            "Changes a counter or a property, with `+`, `-`, `*`, `/`, `%` or `=`. All that follows that sign is worked out first.",
            "カウンターやプロパティを、`+`、`-`、`*`、`/`、`%`、`=` で変えます。その記号より右を、先にまとめて計算します。";
        Spawn: [Word("spawn"), Maybe(1), Number(&COUNT), Roles, Word("at"), Location] + Makes, ["spawn A at top", "spawn 5 A or B at random"],
            ("make [{0} of ]{1} at {2}", "{1}を{2}に[ {0} 個]出す"),
            "Makes a body at a place. A number makes so many, and `or` chooses a kind for each.",
            "その場所にボディを作ります。数を書くとその数だけ作り、`or` があれば 1 つごとに種類を選びます。";
        Shoot: [Word("shoot"), Maybe(1), Number(&COUNT), Roles, Word("from"), Location, Maybe(1), Heading] + Makes + Propels, ["shoot A from B", "shoot A from B up"],
            ("shoot [{0} of ]{1} from {2}[, {3}]", "{1}を{2}から[{3}へ][ {0} 個]発射する"),
            "Makes a body, and sends it off at its speed. If it has no way to go by, it goes the way its shooter faces. It passes through its shooter.",
            "ボディを作り、その速さで飛ばします。向きが決まらないときは、撃ったボディの向いているほうへ飛びます。撃ったボディには当たりません。";
        Remove: [Word("remove"), Bodies], ["remove A"],
            ("remove {0}", "{0}を消す"),
            "Takes it out of the game.",
            "ゲームから消します。";
        Turn: [Word("turn"), Bodies, Word("into"), Role] + Makes, ["turn A into B"],
            ("turn {0} into {1}", "{0}を{1}に変える"),
            "Makes it another kind, about the same centre. It then hits what a new B would. It keeps the numbers that B has too, unless B gives one a first value of its own.",
            "中心の位置はそのままで、別の種類に変えます。そのあとは、新しい B と同じように当たります。B にもある数は引きつぎます。ただし、B が別の最初の値を決めていれば、その値になります。";
        Move: [Word("move"), Bodies, Destination] + Teleports, ["move A to B", "move A down 16"],
            ("move {0} {1}", "{0}を{1}へ移す"),
            "Puts it somewhere else at once. It meets nothing on the way, and doesn't hit the body that it is moved to.",
            "一瞬で別の場所へ移します。途中のものにも、行き先にしたボディにも当たりません。";
        Step: [Word("step"), Bodies, Maybe(1), Heading] + Propels, ["step A", "step A left", "step A at B"],
            ("make {0} take a step[ {1}]", "{0}を[{1}へ] 1 マス進める"),
            "It walks one cell, if that is free, and pushes what it can. Without a way it goes the way it faces. This makes enemies that take turns, ice and conveyors.",
            "空いていれば 1 マス歩き、押せるものは押します。向きを省くと、向いているほうへ進みます。ターン制の敵、氷、ベルトコンベアが作れます。";
        Reset: [Word("reset"), Bodies] + Teleports + Costs, ["reset A"],
            ("put {0} back at its start", "{0}をはじめの場所に戻す"),
            "Puts it back where and as it began. This brings it back if it has just been removed, or if no A is left.",
            "最初の場所と状態に戻します。消えた直後のボディや、1 つも残っていない種類は、よみがえります。";
        Aim: [Word("aim"), Bodies, Heading] + Propels, ["aim A at B", "aim A left"],
            ("send {0} {1}", "{0}を{1}へ進ませる"),
            "Sends it that way, at the speed that it has.",
            "いまの速さのまま、その向きへ進ませます。";
        Reverse: [Word("reverse"), Bodies], ["reverse A"],
            ("turn {0} back", "{0}を引き返させる"),
            "Sends it back the way it came.",
            "来たほうへ引き返させます。";
        Thrust: [Word("thrust"), Bodies, Number(&VELOCITY)] + Propels, ["thrust A 5"],
            ("push {0} forward by {1}", "{0}を前へ {1} だけ加速する"),
            "Adds this much to its velocity, the way it faces.",
            "向いているほうへ、これだけ速度を足します。";
        Faster: [Word("faster"), Maybe(1), Bodies, Number(&GAIN)], ["faster 10%", "faster A 10%"],
            ("make [{0}|the game] {1}% faster", "[{0}|ゲーム]を {1}% 速くする"),
            "Makes time run faster from now on, for the whole game or for every A. `-10%` slows it. There are still 60 ticks a second.",
            "これ以降、ゲーム全体の、またはすべての A の時間を速く進めます。`-10%` なら遅くなります。ティックは 1 秒に 60 回のままです。";
        NextLevel: [Word("next"), Word("level")] + Ends, ["next level"],
            ("go to the next level, or win after the last", "次のレベルへ進む（最後ならクリア）"),
            "Lays out the next level. After the last, the reader wins.",
            "次のレベルへ進みます。最後のレベルならクリアです。";
        RestartLevel: [Word("restart"), Word("level")] + Ends + Costs, ["restart level"],
            ("start the level again", "レベルをやりなおす"),
            "Lays out this level again. Counters keep their values, so set any that belong to a level in a `level start` rule.",
            "このレベルを並べなおします。カウンターの値は残るので、レベルごとのものは `level start` のルールで戻してください。";
        Win: [Word("win")] + Ends, ["win"],
            ("win the game", "ゲームクリアにする"),
            "Ends the game as a win.",
            "勝ちでゲームを終えます。";
        Lose: [Word("lose")] + Ends + Costs, ["lose"],
            ("lose the game", "ゲームオーバーにする"),
            "Ends the game as a loss.",
            "負けでゲームを終えます。";
        Sound: [Word("sound"), SoundName, Maybe(2), Word("pitch"), Number(&SEMITONES)] + Cosmetic, ["sound coin", "sound coin pitch 7"],
            ("play the sound {0}[, {1} semitones higher]", "{0}の音を[半音 {1} つぶん高く]鳴らす"),
            "Plays a sound. The sounds are {sounds}, and [your own](#music-and-sound). `pitch` raises it by so many semitones, or lowers it with a minus.",
            "音を鳴らします。音は {sounds} と、[自分の音](#音楽と音)です。`pitch` を付けると、半音いくつぶんか高くなります。マイナスなら低くなります。";
        Music: [Word("music"), TuneName] + Cosmetic + Effect, ["music sunny", "music off"],
            ("change the music to {0}", "音楽を「{0}」にする"),
            "Plays a tune over and over, or stops it. See [Music and sound](#music-and-sound).",
            "曲をくり返し流します（off で止めます）。[音楽と音](#音楽と音)を見てください。";
        Burst: [Word("burst"), Word("at"), Location] + Cosmetic + Effect, ["burst at A"],
            ("make sparks fly at {0}", "{0}で火花を散らす"),
            "Sparks fly from that place. At a body, they take its colours.",
            "その場所から火花が飛びます。ボディの場所なら、その絵の色になります。";
        Pop: [Word("pop"), Number(&AMOUNT), Word("at"), Location] + Cosmetic + Effect, ["pop 10 at A"],
            ("float the number {0} up at {1}", "{1}に {0} を浮かべる"),
            "The number floats up from that place. It changes no counter.",
            "その場所から数が浮かび上がります。カウンターは変わりません。";
        Shake: [Word("shake")] + Cosmetic + Effect, ["shake"],
            ("shake the stage", "ステージを揺らす"),
            "The stage shakes for a moment.",
            "ステージが少しのあいだ揺れます。";
        Fade: [Word("fade")] + Cosmetic + Effect, ["fade"],
            ("fade the stage in", "ステージをフェードインする"),
            "The stage fades in. Put it in a `level start` rule for a fade between levels.",
            "ステージがフェードインします。`level start` のルールに書くと、レベルの切りかえに使えます。";
        Flash: [Word("flash"), Bodies] + Cosmetic + Effect + SetsUp, ["flash A"],
            ("flash {0}", "{0}を光らせる"),
            "Its picture lights up once.",
            "絵が 1 回光ります。";
        Hide: [Word("hide"), Bodies] + Cosmetic + Effect + SetsUp, ["hide A"],
            ("hide {0}", "{0}を隠す"),
            "Hides its picture until it is shown, reset or turned into another kind. It still moves, blocks and hits.",
            "show、reset、turn のどれかまで、絵を隠します。隠れていても、動き、さえぎり、当たります。";
        Show: [Word("show"), Bodies] + Cosmetic + Effect + SetsUp, ["show A"],
            ("show {0}", "{0}を表示する"),
            "Shows its picture again.",
            "隠した絵をもう一度表示します。";
        Emit: [Word("emit"), Name] + Cosmetic, ["emit opened"],
            ("send the signal {0}", "合図 {0} を送る"),
            "Runs the rules for `signal opened`. It also tells the page's script, by a `taco-signal` event with this `name`.",
            "`signal opened` のルールを動かします。この `name` の `taco-signal` イベントで、ページのスクリプトにも知らせます。";
        Wait: [Word("wait"), Number(&SECONDS)], ["wait 1s"],
            ("wait {0} seconds", "{0} 秒待つ"),
            "The rest of the actions follow after this long, about the same bodies. A change of level drops them.",
            "この時間がたってから、同じボディを対象に残りの動作を続けます。レベルが変わると取り消されます。";
        Say: [Word("say")], ["say"],
            ("show the words as dialogue", "言葉を会話として見せる"),
            "Shows the rule's content as [dialogue](#dialogue), and the game stands still. The rest of the actions follow when it has been read.",
            "ルールの中身を[会話](#会話)として表示し、ゲームを止めます。読み終わると、残りの動作を続けます。";
        If: [Word("if"), Tests, Actions, Maybe(2), Word("else"), OtherActions], ["if lives > 1 (lives - 1) else (lose)"],
            ("if {0}, {1}[ or else {2}]", "もし{0}なら{1}[そうでなければ{2}]"),
            "Does the actions in brackets only if the condition is true. The `else` may be left out.",
            "条件が成り立つときだけ、かっこの中の動作をします。`else` は省けます。";
        // The reader lays the `else` of an `if` out as an action of its own.
        Else: [Unwritten], [], "", "";
        Repeat: [Word("repeat"), Number(&COUNT), Maybe(1), Word("times"), Actions], ["repeat 8 (shoot A from B angle (index * 45))"],
            ("{0} times, {1}", "{0} 回くりかえす：{1}"),
            "Does the actions in brackets so many times.",
            "かっこの中の動作を、その回数だけくりかえします。";
        Each: [Word("for"), Word("each"), Bodies, Actions], ["for each A (score + A.health, remove A)"],
            ("for each {0}, {1}", "それぞれの{0}について：{1}"),
            "Does the actions in brackets for every A in the level, from the first to the last. There the role means that one body.",
            "レベルのすべての A について、作られた順にかっこの中の動作をします。その中では、A はその 1 つを指します。";
        Shuffle: [Word("shuffle"), Bodies] + Teleports, ["shuffle A"],
            ("shuffle {0}", "{0}の場所をまぜる"),
            "Swaps their places at random, and with them their order for `first` and `next`.",
            "場所をランダムに入れかえます。`first` や `next` の順番も一緒に入れかわります。";
        Attach: [Word("attach"), Bodies, Word("to"), OtherBodies] + SetsUp, ["attach A to B"],
            ("attach {0} to {1}", "{0}を{1}にくっつける"),
            "A keeps its place beside B, and turns with it if B has `data-angle`. It passes through solids, and doesn't hit B.",
            "A が、いまの位置関係のまま B についていきます。B に `data-angle` があれば一緒に回ります。固いものはすりぬけ、B には当たりません。";
        Trail: [Word("attach"), Bodies, Word("behind"), OtherBodies, Maybe(1), Number(&SIZE)] + SetsUp, ["attach A behind B", "attach A behind B 20"],
            ("make {0} follow [{2} ]behind {1}", "{0}を{1}の後ろに[間隔 {2} で]並ばせる"),
            "A joins the end of the line that follows in B's tracks, as a snake's tail does. It keeps a cell's length behind, or the length that you give.",
            "A が、B の通ったあとをたどる列の最後に並びます。ヘビのしっぽのような動きです。間隔は 1 マスか、書いた長さです。";
        Stretch: [Word("stretch"), Bodies, Word("from"), Location, Word("to"), OtherLocation] + SetsUp, ["stretch A from B to 200 40"],
            ("stretch {0} from {1} to {2}", "{0}を{1}から{2}まで伸ばす"),
            "Makes it a beam between two places, as thick as its shorter side. An end that is at a body stays with that body. A needs `turns` in its `data-shape`.",
            "2 つの場所を結ぶ線にします。太さは、短いほうの辺の長さです。ボディにつないだ端は、そのボディについていきます。A の `data-shape` に `turns` が必要です。";
        Detach: [Word("detach"), Bodies], ["detach A"],
            ("detach {0}", "くっついた{0}をはなす"),
            "It is attached no longer. Giving it a velocity does this too.",
            "ついていくのをやめます。速度を与えたときも、はなれます。";
        Animate: [Word("animate"), Bodies] + Cosmetic, ["animate A"],
            ("play the frames of {0} again", "{0}のコマの再生に戻す"),
            "Its frames play again, after a rule has picked one.",
            "ルールでコマを選んだあと、再生に戻します。";
        Checkpoint: [Word("checkpoint"), Bodies, Maybe(2), Word("at"), Location], ["checkpoint A", "checkpoint A at B"],
            ("make [{1}|this place] the start of {0}", "{0}のはじめの場所を[{1}|いまの場所]にする"),
            "From now on, `reset` puts it back where it now is, or at this place.",
            "これ以降の `reset` で、いまの場所、または書いた場所に戻るようになります。";
        GoTo: [Word("go"), Word("to"), Word("level"), Number(&AMOUNT), Maybe(2), Word("at"), Location] + Ends, ["go to level 3", "go to level 3 at B"],
            ("go to level {0}[, at {1}]", "レベル {0} [の{1}]へ進む"),
            "Lays out that level afresh, with the player at the place if you give one. Past the last level, the reader wins.",
            "そのレベルを新しく並べます。場所を書くと、プレイヤーはそこから始めます。最後のレベルより先ならクリアです。";
        Enter: [Word("enter"), Word("level"), Number(&AMOUNT), Maybe(2), Word("at"), Location] + Ends, ["enter level 2 at B"],
            ("enter level {0} as it was left[, at {1}]", "前に出たときのままのレベル {0} [の{1}]に入る"),
            "The same, for a room that is as the reader left it. The player comes along with its own numbers, and `level start` runs only on the first visit.",
            "前に出たときのままの部屋に入ります。プレイヤーは自分の数を持ったまま移り、`level start` は初めて入るときだけ動きます。";
        Undo: [Word("undo")], ["undo"],
            ("take back the last move", "1 手戻す"),
            "Takes back the reader's last move, and all that followed from it. A move is a step, or a press or a tap that ran a rule.",
            "遊ぶ人の直前の 1 手と、その結果をすべて取り消します。1 手とは、1 歩か、ルールを動かしたボタンやタップのことです。";
        Forget: [Word("forget")], ["forget"],
            ("forget the kept counters", "覚えていたカウンターを忘れる"),
            "Puts each counter that has `data-keep` back to its start.",
            "`data-keep` のあるカウンターを、すべて最初の値に戻します。";
    }
}

table! {
    /// Where a place begins.
    Anchor {
        Body: [Bodies], ["B"],
            ("{0}", "{0}"),
            "On that body, centre on centre.",
            "そのボディの上です。中心を合わせます。";
        Random: [Word("random")], ["random"],
            ("a free spot", "空いている場所"),
            "A free spot, if there is any.",
            "空いているところがあれば、そのどこかです。";
        Pointer: [Word("pointer")], ["pointer"],
            ("the pointer", "指している場所"),
            "Where the reader points, or last did.",
            "遊ぶ人がいま指している、または最後に指したところです。";
        Edge: [Side], ["top", "bottom", "left", "right"],
            ("{0}", "{0}"),
            "Anywhere along that edge of the world, just inside.",
            "世界のその辺の、すぐ内側のどこかです。";
        Cell: [Word("cell"), Cell], ["cell 3 4"],
            ("the cell in {0}", "{0}のマス"),
            "In the middle of the cell in this column and row, which count from 0.",
            "この列と行のマスの中央です。どちらも 0 から数えます。";
        Corner: [Point], ["480 60..200", "(B.x + 40) 0"],
            ("the point {0}", "{0} の位置"),
            "With its top-left corner at this x and y.",
            "左上の角が、この x と y になるところです。";
    }
}

table! {
    /// What may follow an anchor.
    Shift {
        Along: [Direction, Number(&POSITION)], ["B up 20"],
            ("{1} {0}", "{0}に {1}"),
            "So far `up`, `down`, `left` or `right` of the place before it.",
            "前に書いた場所から、`up`、`down`、`left`、`right` へこれだけずらします。";
        Toward: [Word("toward"), Target, Number(&POSITION)], ["B toward A 20"],
            ("{1} toward {0}", "{0}のほうに {1}"),
            "So far toward the nearest A, or the `pointer`, but not past it. This gives `move A toward B 6`.",
            "いちばん近い A（または `pointer`）のほうへ、行きすぎない範囲でこれだけずらします。`move A toward B 6` とも書けます。";
        Slant: [Word("angle"), Number(&DEGREES), Word("by"), Number(&POSITION)], ["B angle 45 by 100"],
            ("{1} at {0} degrees", "{0} 度の向きに {1}"),
            "So far at this angle. With `clock` in the angle, this makes an orbit.",
            "この角度へ、これだけずらします。角度に `clock` を使うと、まわりを回ります。";
        Ahead: [OneOf(&["ahead", "behind"]), Number(&POSITION)], ["B ahead 20", "B behind 20"],
            ("{1} {0}", "{0}に {1}"),
            "So far in front of the body, or behind it.",
            "ボディの前、または後ろへ、これだけずらします。";
    }
}

table! {
    /// Which way to shoot or aim.
    Way {
        Straight: [Direction], ["up", "down", "left", "right"],
            ("{0}", "{0}"),
            "Straight that way.",
            "まっすぐその向きです。";
        Angle: [Word("angle"), Number(&DEGREES)], ["angle 45"],
            ("at {0} degrees", "{0} 度の向き"),
            "At this angle, where 0 is up and 90 is right.",
            "この角度です。0 が上、90 が右です。";
        At: [Word("at"), Target], ["at B", "at pointer"],
            ("toward {0}", "{0}のほう"),
            "Toward the nearest B, or where the reader points.",
            "いちばん近い B のほう、または遊ぶ人が指しているほうです。";
    }
}

table! {
    /// `data-shape`.
    Figure {
        Box: [Word("box")], ["box"], ("a box", "四角"), "It fills its picture.", "絵いっぱいの四角です。";
        Circle: [Word("circle")], ["circle"], ("a circle", "円"), "The largest circle that fits in its picture.", "絵に収まる、いちばん大きな円です。";
        Capsule: [Word("capsule")], ["capsule"], ("a capsule", "カプセル"), "A box with round ends.", "両端が丸い四角です。";
        Slope: [Word("slope"), OneOf(&["up", "down"])], ["slope up", "slope down"],
            ("a slope going {0}", "右{0}へ向かう坂"),
            "A triangle that rises, or falls, to the right.",
            "右へ上がる三角と、右へ下がる三角です。";
        Polygon: [Word("polygon"), Word("("), Corners, Word(")")], ["polygon(0 100%, 50% 0, 100% 100%)"],
            ("a polygon with the corners {0}", "角が {0} の多角形"),
            "Its corners in order, as in CSS: an x and a y for each, in px or %. It may have dents, and up to 128 corners.",
            "CSS と同じく、角の x と y を px か % で順に並べます。へこみがあってもよく、角は 128 個までです。";
    }
}
