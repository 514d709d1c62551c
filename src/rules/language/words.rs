//! Every word of the language. Where two rows could match a text, the earlier one does.

use super::Part::*;
use super::measures::*;

table! {
    /// A child's attributes, without their `data-`. A body draws its numbers in this order, so a
    /// change of order would change what a seed gives.
    Attribute {
        Role: [Word("role"), Text] + Declares + OfSprites, ["coin"],
            "Declares a kind of body. You choose the name.",
            "ボディの種類を宣言します。名前は自由に決められます。";
        X: [Word("x"), Number(&POSITION)] + OfSprites, ["40"],
            ("its left edge is at {0}", "左端の位置は {0}"),
            "Places the body's left edge this far from the left. The body is there in every level.",
            "ボディの左端の位置を決めます。こうして置いたボディは、すべてのレベルに出てきます。";
        Y: [Word("y"), Number(&POSITION)] + OfSprites, ["200"],
            ("its top edge is at {0}", "上端の位置は {0}"),
            "Places the body's top edge this far from the top.",
            "ボディの上端の位置を決めます。";
        Char: [Word("char"), Text], ["^"],
            ("", ""),
            "Puts a body on each cell of the level that has this character. Two kinds can share a character, such as a crate and the floor under it.",
            "レベルでこの文字があるマスに、ボディを 1 つずつ置きます。木箱とその下の床のように、2 つの種類が同じ文字を使ってもかまいません。";
        W: [Word("w"), Number(&SIZE)] + PerBody + OfSprites, ["64"],
            ("it is {0} wide", "幅は {0}"),
            "Sets the body's width. The default is one cell, which is usually 32.",
            "ボディの幅を決めます。省くと 1 マス（ふつうは 32）です。";
        H: [Word("h"), Number(&SIZE)] + PerBody + OfSprites, ["16"],
            ("it is {0} high", "高さは {0}"),
            "Sets the body's height. The default is one cell.",
            "ボディの高さを決めます。省くと 1 マスです。";
        Shape: [Word("shape"), Outline] + OfSprites, ["circle"],
            ("its hit shape is {0}", "当たり判定の形は{0}"),
            "Sets the shape that counts for hits. The default is `box`. See [Shapes](#shapes).",
            "当たり判定の形です。省くと `box` です。[形](#形)を見てください。";
        Inset: [Word("inset"), Number(&INSET), Maybe(1), Number(&INSET), Maybe(1), Number(&INSET), Maybe(1), Number(&INSET)], ["4"],
            ("its hit shape is smaller by {0}[ {1}][ {2}][ {3}]", "当たり判定を {0}[ {1}][ {2}][ {3}] だけ小さくする"),
            "Makes the hit shape this much smaller on each side. You can give up to four numbers, as in CSS's `margin`.",
            "当たり判定を、上下左右これだけ小さくします。CSS の `margin` と同じように、数を 4 つまで書けます。";
        Vx: [Word("vx"), Number(&VELOCITY)] + PerBody + Lively, ["-60"],
            ("it starts out going right at {0}", "はじめに速さ {0} で右へ進む"),
            "The body starts out moving right at this speed. With a minus, it moves left.",
            "最初から、この速さで右へ進みます。マイナスなら左へ進みます。";
        Vy: [Word("vy"), Number(&VELOCITY)] + PerBody + Lively, ["100..180"],
            ("it starts out going down at {0}", "はじめに速さ {0} で下へ進む"),
            "The body starts out moving down at this speed. With a minus, it moves up.",
            "最初から、この速さで下へ進みます。マイナスなら上へ進みます。";
        Gravity: [Word("gravity"), Number(&VELOCITY)] + PerBody + Lively, ["1500"],
            ("it falls with a gravity of {0}", "重力 {0} で落ちる"),
            "The body falls, and gains this much speed each second. With a minus, it falls upward and stands on ceilings.",
            "重力で落ちるようになります。落ちる速さは、1 秒ごとにこの数だけ増えます。マイナスなら上へ落ちて、天井に立ちます。";
        Drag: [Word("drag"), Number(&DRAG), Maybe(1), Axes] + PerBody, ["1"],
            ("it slows down by {0}[, going {1}]", "[{1}の動きが]抵抗 {0} でだんだん遅くなる"),
            "The body slows down by itself. With `1`, it loses about two thirds of its speed in a second. Under 1 px a second, `speed = 0` is true of it. Add `x`, `y` or `xy` to choose the direction. A body that jumps slows down only sideways.",
            "だんだん遅くなります。`1` なら、1 秒で速さのおよそ 3 分の 2 を失います。毎秒 1 px より遅くなると、`speed = 0` が成り立ちます。`x`、`y`、`xy` を足すと向きを選べます。ジャンプするボディは、横の動きだけが遅くなります。";
        Speed: [Word("speed"), Number(&SPEED)] + PerBody, ["200"],
            ("its speed is {0}", "速さは {0}"),
            "Sets how fast the body goes when it is steered, moves by itself or is shot. The default is 120.",
            "操作されるとき、自分で動くとき、発射されるときの速さです。省くと 120 です。";
        Accel: [Word("accel"), Number(&SPEED)] + PerBody, ["900"],
            ("it speeds up by {0} a second", "1 秒に {0} ずつ加速する"),
            "The body speeds up and slows down gradually, by this much each second. This applies when it is steered or moves by itself.",
            "1 秒にこの数ずつ、だんだん加速、減速します。操作されるときと、自分で動くときに効きます。";
        Steer: [Word("steer"), Axes] + Lively, ["xy"],
            ("the reader steers it {0}", "遊ぶ人が{0}に動かせる"),
            "Lets the reader move the body. `x` is left and right, `y` is up and down, and `xy` is both. If it has gravity but no `data-jump`, `y` lets it fly.",
            "遊ぶ人が動かせるようにします。`x` は左右、`y` は上下、`xy` は両方です。重力があって `data-jump` がなければ、`y` で飛べます。";
        Jump: [Word("jump"), Number(&SPEED), Maybe(1), ButtonName] + PerBody + Lively, ["540"],
            ("it jumps at a speed of {0}[ with {1}]", "[{1}で、]強さ {0} のジャンプをする"),
            "The body jumps at this speed when the reader presses `action` or `up`. Write `540 up` to keep `action` free for shooting.",
            "`action` か `up` を押すと、この速さでジャンプします。`540 up` と書けば、`action` を発射などに使えます。";
        ShortJump: [Word("short-jump")], [""],
            ("a short press makes a low jump", "短く押すと低くジャンプする"),
            "The jump is lower if the reader lets go of the button early.",
            "ボタンを早くはなすと、ジャンプが低くなります。";
        AirJumps: [Word("air-jumps"), Maybe(1), Number(&COUNT)] + PerBody, ["1"],
            ("it can jump [{0} more times|again] in the air", "空中で[ {0} 回|もう一度]ジャンプできる"),
            "The body can jump this many more times before it lands.",
            "着地するまでに、空中でこの回数だけジャンプできます。";
        Climbs: [Word("climbs"), RoleList], ["ladder"],
            ("it climbs {0}", "{0}を上り下りできる"),
            "The body climbs these kinds with `up` and `down`, and can stand on top of them. At a ladder, `up` doesn't jump.",
            "これらの種類を `up` と `down` で上り下りし、そのてっぺんに立てます。はしごの所では、`up` でジャンプしません。";
        Drops: [Word("drops")], [""],
            ("it can drop through thin platforms", "うすい足場をすりぬけて下りられる"),
            "The reader can press `down` to drop through a platform that has `data-solid=\"top\"`.",
            "`down` で、`data-solid=\"top\"` の足場をすりぬけて下ります。";
        Move: [Word("move"), Moves] + Lively, ["patrol"],
            ("by itself it {0}", "自分で{0}"),
            "The body moves by itself. See [Moving by itself](#moving-by-itself).",
            "自分で動きます。[自分で動く](#自分で動く)を見てください。";
        Path: [Word("path"), Legs] + Lively, ["right 96, wait 1s, left 96"],
            ("over and over, it {0}", "道すじをくりかえす：{0}"),
            "The body follows this route over and over. If something pushes it aside, it comes back to the route.",
            "この道すじを、くりかえしたどります。何かにじゃまされても、道すじに戻ります。";
        Step: [Word("step"), Maybe(1), Number(&SIZE)] + PerBody, [""],
            ("it moves [{0}|a cell] at a time", "[{0} |1 マス]ずつ進む"),
            "The body moves one whole cell at a time, and only into a free cell. Give a number for a step of another length.",
            "1 マスずつ、空いているマスにだけ進みます。数を書くと、その長さずつ進みます。";
        Angle: [Word("angle"), Number(&DEGREES)] + PerBody, ["90"],
            ("it is turned by {0} degrees", "{0} 度の向きにする"),
            "Turns the body and its picture to this angle. At 0, the picture is as you drew it. Without this attribute, a body faces right at first, and then the way it last moved.",
            "ボディと絵を、この角度に向けます。0 なら、絵は描いたままの向きです。この属性がないボディは、最初は右を、そのあとは最後に進んだほうを向きます。";
        Spin: [Word("spin"), Number(&DEGREES)] + PerBody, ["90"],
            ("it spins {0} degrees a second", "1 秒に {0} 度回る"),
            "The body turns clockwise by this many degrees each second.",
            "1 秒にこの角度ずつ、時計回りに回ります。";
        Pivot: [Word("pivot"), Spot], ["0 50%"],
            ("it turns about the point {0}", "回る軸の位置は {0}"),
            "The body turns around this point instead of its centre. Give an x and a y, in px or %, or use words such as `left` and `top`.",
            "中心ではなく、絵の中のこの点を軸に回ります。x と y を px か % で書きます。`left` や `top` も使えます。";
        Solid: [Word("solid"), Maybe(1), OneOf(&["top", "paddle"])], [""],
            ("it is solid[ {0}]", "[{0}]固くて通れない"),
            "Other bodies can't pass through this one, and it carries those that stand on it. With `top`, they can jump up through it. With `paddle`, a ball bounces off its ends at a wider angle.",
            "ほかのボディが通りぬけられなくなり、上に立つボディを運びます。`top` と書くと、下からはすりぬけられる床になります。`paddle` と書くと、端に当たったボールほど斜めにはね返ります。";
        Blocks: [Word("blocks"), RoleList], ["enemy, ball"],
            ("it blocks {0}", "{0}だけをさえぎる"),
            "The body blocks only these kinds, and lets the others through.",
            "この種類だけをさえぎり、ほかは通します。";
        Bounce: [Word("bounce"), Maybe(1), Number(&SHARE)] + PerBody, ["0.8"],
            ("it bounces[, and keeps {0} of its speed]", "[速さを {0} 倍にして]はね返る"),
            "The body bounces off solid things. With `0.8`, it keeps 80% of its speed. With no number, it keeps all of it.",
            "固いものではね返ります。`0.8` なら、速さが 80% になります。数を省くと、速さは変わりません。";
        Pushes: [Word("pushes"), RoleList], ["crate"],
            ("it pushes {0}", "{0}を押せる"),
            "The body can push these solid kinds, if there is room behind them.",
            "この種類の固いものを、先に空きがあれば押して動かします。";
        Carries: [Word("carries"), RoleList], ["player"],
            ("it carries {0}", "{0}を乗せて運ぶ"),
            "The body carries these kinds, as a raft does. They ride along while their centre is over it.",
            "この種類のボディを、いかだのように乗せて運びます。中心が重なっているあいだ、一緒に動きます。";
        Edge: [Word("edge"), Edges], ["bounce, bottom remove"],
            ("{0}", "{0}"),
            "Says what the body does at the edge of the world. This example bounces, but is removed at the bottom. See [The edge of the world](#the-edge-of-the-world).",
            "世界の端でどうなるかを決めます。この例では、端ではね返り、下の端でだけ消えます。[世界の端](#世界の端)を見てください。";
        Life: [Word("life"), Number(&SECONDS)] + PerBody, ["2s"],
            ("it is gone after {0} seconds", "{0} 秒で消える"),
            "The body is removed after this much time.",
            "この時間がたつと消えます。";
        Health: [Word("health"), Number(&AMOUNT)] + PerBody, ["3"],
            ("its health is {0}", "体力は {0}"),
            "Gives the body health. It is removed when your rules bring its `health` down to 0. The default is 1.",
            "体力です。ルールで `health` が 0 になると消えます。省くと 1 です。";
        Camera: [Word("camera"), Maybe(1), OneOf(&["ahead", "rooms"])], [""],
            ("the camera follows it[ {0}]", "カメラが[{0}]追いかける"),
            "The view follows this body instead of the player. With `ahead`, it shows more of what is in front. With `rooms`, it moves one whole screen at a time.",
            "画面が、プレイヤーの代わりにこのボディを追いかけます。`ahead` なら向いているほうを広く映し、`rooms` なら 1 画面ずつ動きます。";
        Drawn: [Word("drawn"), OneOf(&["under", "over"])], ["over"],
            ("it is drawn {0} the others", "ほかのものの{0}に描く"),
            "The body is drawn `over` the other bodies, as a roof is, or `under` them.",
            "ほかのボディの手前（`over`）か奥（`under`）に描きます。屋根や雲に使います。";
        Parallax: [Word("parallax"), Number(&SHARE)] + PerBody, ["0.5"],
            ("it scrolls {0} times as fast as the world", "世界の {0} 倍の速さでスクロールする"),
            "The picture scrolls more slowly than the world, so that it looks far away. With `0.5`, it scrolls at half speed. The hit shape stays in its place.",
            "絵が世界よりゆっくりスクロールして、遠くにあるように見えます。`0.5` なら半分の速さです。当たり判定は動きません。";
        Pixels: [Word("pixels"), Text] + OfSprites + Cosmetic, ["r crimson, k #222"],
            ("it is pixel art in these colours: {0}", "この色のドット絵：{0}"),
            "Turns the element's text into pixel art, and gives each character a colour. See [Pixel art](#pixel-art).",
            "中の文字をドット絵にし、文字ごとの色を決めます。[ドット絵](#ドット絵)を見てください。";
        Frames: [Word("frames"), Sequence] + Cosmetic, ["4"],
            ("its picture has frames: {0}", "絵のコマ：{0}"),
            "Cuts the picture into this many frames, which play while the body moves. See [Frames](#frames).",
            "絵をこの数のコマに分け、動いている間に再生します。[コマ](#コマ)を見てください。";
        Paint: [Word("paint")] + Cosmetic, [""],
            ("it is painted on a canvas, for crowds", "大群向けにキャンバスに描く"),
            "Paints these bodies together on a canvas, which is much quicker for hundreds of them. See [Crowds](#crowds).",
            "この種類のボディをまとめてキャンバスに描きます。数百個あるときに、ずっと速くなります。[大群](#大群)を見てください。";
        Has: [Word("has"), OwnNumbers], ["ammo 3, mood 0..2"],
            ("it has numbers of its own: {0}", "自分だけの数を持つ：{0}"),
            "Gives each body numbers of its own, with their first values. If the role is bat, a rule can then use `bat.ammo`. A first value can use another one, as in `top 1..9, hp bat.top`.",
            "ボディごとの数と、その最初の値を決めます。種類の名前が bat なら、ルールでは `bat.ammo` と書きます。最初の値には、`top 1..9, hp bat.top` のようにほかの数も使えます。";
        Is: [Word("is"), Text], ["foe, flier"],
            ("it is in the groups {0}", "グループ {0} に入る"),
            "Puts the kind in these groups. You can use a group's name wherever you can use a role.",
            "この種類をグループに入れます。グループの名前は、種類の名前と同じように使えます。";
        Player: [Word("player"), OneOf(&["1", "2"])], ["2"],
            ("it belongs to reader {0}", "{0} 人目が操作する"),
            "The second player steers this body. See [Controls](#controls).",
            "2 人目が操作します。[操作](#操作)を見てください。";
        Draggable: [Word("draggable"), Maybe(1), Axes] + Lively, [""],
            ("the reader can drag it[ {0}]", "遊ぶ人が[{0}に]ドラッグできる"),
            "The reader can drag the body. Add `x` or `y` to allow only one direction. With `data-step`, it drops into a cell.",
            "遊ぶ人がドラッグできます。`x` か `y` を書くとその向きだけに動き、`data-step` があるとマスに合わせて置かれます。";
        Faces: [Word("faces"), OneOf(&["left", "right", "front"])] + Cosmetic, ["left"],
            ("its picture is drawn facing {0}", "絵は{0}向きに描かれている"),
            "Says which way your picture faces, so that `effects` can mirror it when the body turns round. With `front`, it is never mirrored. See [Effects](#effects).",
            "絵がどちらを向いているかを `effects` に伝え、進む向きに合わせて反転させます。`front` なら反転しません。[エフェクト](#エフェクト)を見てください。";
        Mass: [Word("mass"), Maybe(1), Number(&MASS)] + PerBody + Lively, ["2"],
            ("it knocks other bodies that have a mass[, and weighs {0}]", "[重さは {0} で、]重さのあるものとはじき合う"),
            "Solid bodies that both have a mass knock each other, and the lighter one is knocked more. With `data-bounce` too, they spring apart as billiard balls do. With no number, the mass is 1.",
            "重さのある固いものどうしは、ぶつかると押し合い、軽いほうが大きく動きます。`data-bounce` もあれば、ビリヤードの玉のようにはじき合います。数を省くと 1 です。";

        Counter: [Word("counter"), Text] + OfCounter + Declares, ["coins"],
            "Declares a counter. The element's text is its label in the status bar. Add `hidden` to hide it.",
            "カウンターを宣言します。中の文字がステータスバーの見出しになり、`hidden` なら表示されません。";
        Start: [Word("start"), Number(&AMOUNT)] + OfCounter, ["3"],
            ("it starts at {0}", "はじめは {0}"),
            "Sets the counter's first value. The default is 0.",
            "カウンターの最初の値です。省くと 0 です。";
        Keep: [Word("keep"), Text] + OfCounter, [""],
            ("it is kept until the next visit", "次に遊ぶときまで覚えておく"),
            "Saves the counter on the reader's device for their next visit. To make every reader start again, give this attribute a new value, such as `2`.",
            "カウンターを遊ぶ人の端末に保存し、次に来たときも続きから始めます。全員を最初からにするには、`2` のような新しい値を書きます。";
        Meter: [Word("meter"), OneOf(&["hearts", "gauge"]), Maybe(1), Number(&AMOUNT)] + OfCounter + Cosmetic, ["hearts"],
            ("it is shown as {0}[, out of {1}]", "{0}で表示する[（最大 {1}）]"),
            "Shows the counter as `hearts` or as a `gauge`. You can add its full value, as in `gauge 100`. Otherwise its highest value so far counts as full.",
            "ステータスバーに、ハート（`hearts`）かゲージ（`gauge`）で表示します。`gauge 100` のように最大値を付けられます。省くと、それまでのいちばん大きい値になります。";

        When: [Word("when"), Text] + OfRule + Declares, ["player hits coin"],
            ("{0}", "{0}"),
            "Declares a rule, and says when it runs.",
            "ルールを宣言し、いつ動くか（きっかけ）を書きます。";
        If: [Word("if"), Text] + OfRule, ["lives > 0"],
            ("if {0}", "もし{0}なら"),
            "The rule runs only if this condition is true.",
            "この条件が成り立つときだけ、ルールが動きます。";
        Then: [Word("then"), Text] + OfRule, ["remove coin, score + 1"],
            ("{0}", "{0}"),
            "Lists what the rule does. Put commas between the actions, which run in order.",
            "ルールの動作です。カンマで区切り、書いた順に実行されます。";
        Else: [Word("else"), Text] + OfRule, ["sound hurt"],
            ("otherwise {0}", "そうでなければ{0}"),
            "Lists what the rule does instead when its `data-if` is false. The rule's text is not shown then.",
            "`data-if` が成り立たないときの動作です。このとき、ルールの文は表示されません。";
        Label: [Word("label"), Text] + OfRule + Cosmetic, ["Sword"],
            ("its button is called {0}", "ボタンの名前は {0}"),
            "Gives a name to the rule's button. The name appears in the help and on a touch screen.",
            "ルールのボタンに名前を付けます。説明とタッチ画面に出ます。";

        Tune: [Word("tune"), Text] + Declares + Cosmetic, ["theme"],
            ("", ""),
            "Declares a tune of your own. The element's text is its notes, in MML.",
            "自分の曲を宣言します。中の文字が、MML で書いた楽譜になります。";
        Sound: [Word("sound"), Text] + Declares + Cosmetic, ["meow"],
            ("", ""),
            "Gives a name to the sound file in an `<audio>` element.",
            "`<audio>` の音声ファイルに名前を付けます。";
    }
}

table! {
    /// The values of `data-move`.
    Movement {
        Forward: [Word("forward"), Maybe(1), Axes], ["forward"],
            ("goes forward[ {0}]", "[{0}に]前へ進む"),
            "The body goes the way it faces. If it also has `data-steer`, the reader can turn it but can't stop it.",
            "向いているほうへ進みます。`data-steer` もあると、遊ぶ人は向きを変えるだけで、止まれません。";
        Patrol: [Word("patrol"), Maybe(1), Axes], ["patrol", "patrol y"],
            ("goes to and fro[ {0}]", "[{0}に]行ったり来たりする"),
            "The body goes back and forth. It turns at solid things and at the edge of the world. With gravity, it also turns at the end of a platform.",
            "行ったり来たりして、固いものと世界の端で折り返します。重力があれば、足場の端でも折り返します。";
        Wander: [Word("wander"), Maybe(1), Axes], ["wander"],
            ("wanders[ {0}]", "[{0}に]うろつく"),
            "The body wanders at random.",
            "あちこちうろつきます。";
        Chase: [Word("chase"), Target, Maybe(1), Axes, Maybe(2), Word("within"), Number(&SIZE)], ["chase B", "chase B within 160"],
            ("chases {0}[ {1}][ within {2}]", "[距離 {2} 以内の]{0}を[{1}に]追いかける"),
            "The body goes toward the nearest B, or toward the `pointer`. With `within`, it does so only when B is that close. With `data-step`, it turns back only in a dead end. Example: `chase player within 160`",
            "いちばん近い B（または `pointer`）を追いかけます。`within` を付けると、その距離以内にいるときだけ追いかけます。`data-step` があると、行き止まりでだけ引き返します。例：`chase player within 160`";
        Flee: [Word("flee"), Target, Maybe(1), Axes, Maybe(2), Word("within"), Number(&SIZE)], ["flee B"],
            ("flees from {0}[ {1}][ within {2}]", "[距離 {2} 以内の]{0}から[{1}に]逃げる"),
            "The body runs away from the nearest B. You write it as you write `chase`. Example: `flee player within 80`",
            "いちばん近い B から逃げます。書き方は `chase` と同じです。例：`flee player within 80`";
        Seek: [Word("seek"), Target, Maybe(2), Word("within"), Number(&SIZE)], ["seek B"],
            ("finds its way to {0}[ within {1}]", "[距離 {1} 以内の]{0}へ道を探して進む"),
            "The body finds the shortest way to a B. It goes from cell to cell, around solid things that don't move by themselves. If there is no way, it waits. Example: `seek castle`",
            "B までの最短の道を探して進みます。自分では動かない固いものをよけて、マスづたいに進みます。道がなければ待ちます。例：`seek castle`";
    }
}

table! {
    /// The legs of `data-path`.
    Leg {
        Go: [Destination], ["right 96", "to 200 40"],
            ("goes {0}", "{0}へ進む"),
            "The body goes this far, or to this x and y, in a straight line.",
            "その距離だけ、またはその x と y の位置まで、まっすぐ進みます。";
        Wait: [Word("wait"), Number(&SECONDS)], ["wait 1s"],
            ("waits {0} seconds", "{0} 秒止まる"),
            "The body stands still for this long.",
            "この時間だけ止まります。";
    }
}

table! {
    /// The values of `data-edge`.
    Edge {
        Stop: [Maybe(1), Side, Word("stop")], ["stop"],
            ("it stops at [the {0}|an] edge", "[{0}|世界]の端で止まる"),
            "The body stays inside, even if a rule moves it. This is the default.",
            "外へは出ません。ルールで動かしても同じです。これが既定です。";
        Bounce: [Maybe(1), Side, Word("bounce")], ["bounce"],
            ("it bounces off [the {0}|an] edge", "[{0}|世界]の端ではね返る"),
            "The body bounces back.",
            "はね返ります。";
        Wrap: [Maybe(1), Side, Word("wrap")], ["wrap"],
            ("it wraps round at [the {0}|an] edge", "[{0}|世界]の端から反対側へ出る"),
            "The body comes back in on the other side.",
            "反対側から入ってきます。";
        Remove: [Maybe(1), Side, Word("remove")], ["remove"],
            ("it is gone beyond [the {0}|an] edge", "[{0}|世界]の端から出ると消える"),
            "The body is removed once it is completely outside, unless it is on its way in.",
            "完全に外へ出て、内側へ向かっていなければ消えます。";
        Pass: [Maybe(1), Side, Word("pass")], ["pass"],
            ("it can leave by [the {0}|an] edge", "[{0}|世界]の端から外へ出られる"),
            "The body can leave the world and keep going.",
            "そのまま外へ出ていきます。";
    }
}

table! {
    /// What follows a role and a dot.
    Property {
        X: [Word("x")] + Teleports, ["A.x"], ("x", "横の位置"),
            "This is the position of its left edge. Example: `player.x = 40`",
            "左端の位置です。例：`player.x = 40`";
        Y: [Word("y")] + Teleports, ["A.y"], ("y", "縦の位置"),
            "This is the position of its top edge. Example: `player.y > 300`",
            "上端の位置です。例：`player.y > 300`";
        Vx: [Word("vx")] + Propels, ["A.vx"], ("speed to the right", "右向きの速さ"),
            "This is how fast it goes to the right. Example: `ball.vx = 200`",
            "右向きの速度です。例：`ball.vx = 200`";
        Vy: [Word("vy")] + Propels, ["A.vy"], ("speed downward", "下向きの速さ"),
            "This is how fast it goes down. Example: `player.vy = -300`",
            "下向きの速度です。例：`player.vy = -300`";
        Speed: [Word("speed")] + Propels, ["A.speed"],
            ("speed", "速さ"),
            "This is how fast it goes. If it is steered or moves by itself, this is its `data-speed`. Example: `player.speed + 50`",
            "速さです。操作されるボディや自分で動くボディでは、`data-speed` の値です。例：`player.speed + 50`";
        Angle: [Word("angle")], ["A.angle"], ("angle", "角度"),
            "This is the angle that it faces, from -180 to 180. Example: `ship.angle + 5`",
            "向いている角度です。-180 から 180 までです。例：`ship.angle + 5`";
        Spin: [Word("spin")] + SetsUp, ["A.spin"], ("spin", "回る速さ"),
            "This is how many degrees it turns in a second. Example: `wheel.spin = 90`",
            "回る速さです。例：`wheel.spin = 90`";
        Gravity: [Word("gravity")] + Propels, ["A.gravity"], ("gravity", "重力"),
            "This is its gravity. Example: `player.gravity * -1`",
            "重力です。例：`player.gravity * -1`";
        Health: [Word("health")], ["A.health"], ("health", "体力"),
            "This is its health. Example: `boss.health - 1`",
            "体力です。例：`boss.health - 1`";
        W: [Word("w")] + SetsUp, ["A.w"], ("width", "幅"),
            "This is its width. When you change its size, its centre stays in place. Example: `paddle.w + 16`",
            "幅です。大きさは、中心の位置はそのままで変わります。例：`paddle.w + 16`";
        H: [Word("h")] + SetsUp, ["A.h"], ("height", "高さ"),
            "This is its height. Example: `player.h = 16`",
            "高さです。例：`player.h = 16`";
        Age: [Word("age")] + SetsUp, ["A.age"], ("age", "生まれてからの秒数"),
            "This is the number of seconds since it was made, or turned into this kind. Example: `egg.age > 3`",
            "A になってからの秒数です。例：`egg.age > 3`";
        Frame: [Word("frame")] + SetsUp + Cosmetic, ["A.frame"],
            ("frame", "コマ"),
            "This is the [frame](#frames) that it shows. The first frame is 0. Example: `door.frame = 2`",
            "表示している[コマ](#コマ)です。最初のコマが 0 です。例：`door.frame = 2`";
        Column: [Word("column")] + SetsUp + Teleports, ["A.column"],
            ("column", "マスの列"),
            "This is the column of the cell that its centre is in. The leftmost column is 0. Example: `player.column = 3`",
            "中心があるマスの列です。左端が 0 です。例：`player.column = 3`";
        Row: [Word("row")] + SetsUp + Teleports, ["A.row"], ("row", "マスの行"),
            "This is the row of the cell that its centre is in. The top row is 0. Example: `player.row = 0`",
            "中心があるマスの行です。上端が 0 です。例：`player.row = 0`";
    }
}

table! {
    /// What a number may be, besides the author's names.
    Function {
        Min: [Word("min"), Word("("), Arguments(2, usize::MAX), Word(")")], ["min(lives, 5)"],
            "Gives the smallest of the numbers.",
            "いちばん小さい数です。";
        Max: [Word("max"), Word("("), Arguments(2, usize::MAX), Word(")")], ["max(lives, 0)"],
            "Gives the largest of the numbers.",
            "いちばん大きい数です。";
        Abs: [Word("abs"), Word("("), Arguments(1, 1), Word(")")], ["abs(A.vx)"],
            "Gives the number without its minus sign.",
            "マイナスを取った数です。";
        Round: [Word("round"), Word("("), Arguments(1, 1), Word(")")], ["round(score / 3)"],
            "Rounds to the nearest whole number.",
            "四捨五入した整数です。";
        Floor: [Word("floor"), Word("("), Arguments(1, 1), Word(")")], ["floor(score / 3)"],
            "Rounds the number down.",
            "切り捨てた整数です。";
        Ceil: [Word("ceil"), Word("("), Arguments(1, 1), Word(")")], ["ceil(score / 3)"],
            "Rounds the number up.",
            "小数を切り上げた数です。";
        Sqrt: [Word("sqrt"), Word("("), Arguments(1, 1), Word(")")], ["sqrt(score)"],
            "Gives the square root. For a negative number, it gives 0.",
            "平方根です。負の数なら 0 です。";
        Sin: [Word("sin"), Word("("), Arguments(1, 1), Word(")")], ["sin(clock * 90)"],
            "Gives the sine of an angle in degrees.",
            "角度（度）のサインです。";
        Cos: [Word("cos"), Word("("), Arguments(1, 1), Word(")")], ["cos(A.angle)"],
            "Gives the cosine of an angle in degrees.",
            "角度（度）のコサインです。";
        Count: [Word("count"), Word("("), Counted, Word(")")], ["count(A where A.y > 100)", "count(A on B)"],
            "Counts the bodies in the whole level that fit the condition.",
            "レベル全体で、条件に合うボディの数です。";
        Distance: [Word("distance"), Word("("), Bodies, Word(","), OtherTarget, Word(")")], ["distance(A, B)"],
            "Gives the distance from A to the nearest B, or to the `pointer`. It is measured between their centres. Example: `distance(player, shark) < 100`",
            "A の中心から、いちばん近い B の中心（または `pointer`）までの距離です。例：`distance(player, shark) < 100`";
        Bearing: [Word("direction"), Word("("), Bodies, Word(","), OtherTarget, Word(")")], ["direction(A, B)"],
            "Gives the angle from A toward the nearest B. Example: `gun.angle = direction(gun, player)`",
            "A から見た、いちばん近い B の方向（角度）です。例：`gun.angle = direction(gun, player)`";
        Clock: [Word("clock")], ["clock"],
            "Gives the number of seconds since the level began. Example: `clock > 60`",
            "レベルが始まってからの秒数です。例：`clock > 60`";
        Index: [Word("index")], ["index"],
            "Counts the rounds of `repeat` or `for each`. The first round is 0. Example: `repeat 3 (spawn coin at cell index 0)`",
            "`repeat` や `for each` の何回目かです。最初は 0 です。例：`repeat 3 (spawn coin at cell index 0)`";
    }
}

table! {
    /// Which of a role's bodies are meant.
    Pick {
        These: [], ["A"],
            ("{0}", "{0}"),
            "Means the bodies that the rule is about. If it is about none of this kind, it means all of them. Example: `remove coin`",
            "ルールの対象になっているボディです。その種類が対象でなければ、すべてのボディです。例：`remove coin`";
        All: [Word("all")], ["all A"], ("every {0}", "すべての{0}"),
            "Means every body of this kind. Example: `remove all coin`",
            "その種類のすべてのボディです。例：`remove all coin`";
        Any: [Word("any")], ["any A"], ("any one {0}", "どれかひとつの{0}"),
            "Means one body, chosen at random. Example: `spawn egg at any hen`",
            "ランダムに 1 つです。例：`spawn egg at any hen`";
        Nearest: [Word("nearest")], ["nearest A"],
            ("the nearest {0}", "いちばん近い{0}"),
            "Means the nearest body. It is measured from the body that the action or the rule is about, or else from the player or the pointer. After a condition such as `tower sees foe`, it is one of those that were found. Example: `remove nearest shark`",
            "いちばん近いボディです。動作やルールの対象のボディから測ります。対象がなければ、プレイヤーかポインターから測ります。`tower sees foe` のような条件のあとでは、見つかったボディの中から選びます。例：`remove nearest shark`";
        First: [Word("first")], ["first A"],
            ("the first {0}", "最初の{0}"),
            "Means the body that was made first. A level's bodies are made row by row, from the top left. Example: `remove first coin`",
            "最初に作られたものです。グリッドのボディは、左上から行ごとに作られます。例：`remove first coin`";
        Last: [Word("last")], ["last A"], ("the last {0}", "最後の{0}"),
            "Means the body that was made last. Example: `remove last coin`",
            "最後に作られたものです。例：`remove last coin`";
        Next: [Word("next")], ["next A"],
            ("the next {0}", "次の{0}"),
            "Means the body that was made after the one that the rule is about. After the last comes the first. Example: `move player to next portal`",
            "ルールの対象の A の、次に作られたものです。最後の次は最初に戻ります。例：`move player to next portal`";
        Other: [Word("other")], ["other A"],
            ("the other {0}", "ほかの{0}"),
            "Means every body of this kind except the one that the rule is about. When two of one kind hit, it means the second. After a condition such as `gem on other gem`, it means the one that was found. Inside a `where` about the same kind, it means the rule's own body. Example: `remove other ball`",
            "ルールの対象以外の、その種類のすべてのボディです。同じ種類どうしが当たったときは、その相手です。`gem on other gem` のような条件のあとでは、見つかったボディです。同じ種類についての `where` の中では、ルールの対象のボディを指します。例：`remove other ball`";
        New: [Word("new")], ["new A"],
            ("the new {0}", "いま作った{0}"),
            "Means the bodies that this rule has just made. Example: `spawn ball at top, new ball.vy = 200`",
            "このルールが、いま作ったものです。例：`spawn ball at top, new ball.vy = 200`";
    }
}

table! {
    /// `data-when`.
    Trigger {
        Start: [Word("start")], ["start"],
            ("when the game starts", "ゲームが始まったとき"),
            "Runs when the game starts.",
            "ゲームが始まったときに動きます。";
        LevelStart: [Word("level"), Word("start")], ["level start"],
            ("when a level starts", "レベルが始まったとき"),
            "Runs when any level starts, or starts again.",
            "レベルが始まったときに動きます。やりなおしも含みます。";
        Every: [Maybe(1), Those, Word("every"), Number(&SECONDS)], ["every 2s", "A every 2s"],
            ("every {1} seconds[, for each {0}]", "[それぞれの{0}で、]{1} 秒ごとに"),
            "Runs each time that this much time has passed. The time counts from the start of the level. With a role in front, each body has its own timer, which starts when the body appears. Example: `hen every 2s`",
            "この時間がたつたびに動きます。時間はレベルの開始から数えます。前に種類を書くと、ボディごとに、現れたときから数えます。例：`hen every 2s`";
        Tick: [Maybe(1), Those, Word("every"), Word("tick")], ["every tick", "A every tick"],
            ("all the time[, for each {0}]", "[それぞれの{0}で、]いつでも"),
            "Runs at every tick, which is 60 times a second.",
            "ティックのたびに動きます。1 秒に 60 回です。";
        After: [Maybe(1), Those, Word("after"), Number(&SECONDS)], ["after 2s", "A after 2s"],
            ("{1} seconds after [{0} appears|the start]", "[{0}が現れて|始まって]から {1} 秒たったとき"),
            "Runs once, when this much time has passed. The time counts as it does for `every`. Example: `egg after 2s`",
            "この時間がたったときに、1 回だけ動きます。時間の数え方は `every` と同じです。例：`egg after 2s`";
        Press: [Word("press"), Buttons], ["press action", "press x", "press left or right"],
            ("when {0} is pressed", "{0}を押したとき"),
            "Runs when the reader presses a button. The buttons are `left`, `right`, `up`, `down` and `action`, and any letter or numeral.",
            "ボタンを押したときに動きます。ボタンは `left`、`right`、`up`、`down`、`action` と、アルファベットや数字の 1 文字です。";
        Release: [Word("release"), Buttons], ["release action"],
            ("when {0} is let go", "{0}をはなしたとき"),
            "Runs when the reader lets go of a button.",
            "ボタンをはなしたときに動きます。";
        Hold: [Word("hold"), Buttons, Maybe(2), Word("every"), Number(&SECONDS)], ["hold action", "hold action every 0.2s"],
            ("while {0} is held[, every {1} seconds]", "{0}を押しているあいだ[、{1} 秒ごとに]"),
            "Runs at every tick while a button is down. With `every`, it runs at once, and then at most that often.",
            "ボタンを押しているあいだ、毎ティック動きます。`every` を付けると、押した瞬間と、そのあとはその間隔ごとに動きます。";
        Tap: [Word("tap"), Maybe(1), Those], ["tap", "tap A"],
            ("when [{0}|the stage] is tapped", "[{0}|どこか]をタップしたとき"),
            "Runs when the reader taps or clicks anywhere, or on an A. If bodies with a `tap` rule overlap, the one on top is tapped. Example: `tap mole`",
            "どこかを、または A を、タップかクリックしたときに動きます。`tap` のルールがあるボディが重なっていれば、いちばん手前のものが対象です。例：`tap mole`";
        Hit: [Those, Word("hits"), Maybe(1), SideOf, Surfaces], ["A hits B", "A hits top of B", "A hits bottom"],
            ("when {0} hits [{1} ]{2}", "{0}が{2}[の{1}]に当たったとき"),
            "Runs when A begins to touch B, or an edge of the world. See [Hits](#hits). Example: `player hits coin`",
            "A が B や世界の端に当たったときに動きます。[当たり](#当たり)を見てください。例：`player hits coin`";
        Leaves: [Those, Word("leaves"), Surfaces], ["A leaves B"],
            ("when {0} leaves {1}", "{0}が{1}からはなれたとき"),
            "Runs when A stops touching B. If one of them is removed, it only takes back what their hit did. Example: `player leaves water`",
            "A が B からはなれたときに動きます。どちらかが消えた場合は、当たったときに変えたものを元に戻すだけです。例：`player leaves water`";
        Spawned: [Those, Word("spawned")], ["A spawned"],
            ("when {0} is made", "{0}が作られたとき"),
            "Runs when `spawn` or `shoot` has made an A. Example: `egg spawned`",
            "`spawn` か `shoot` が A を作ったときに動きます。例：`egg spawned`";
        Removed: [Those, Word("removed")], ["A removed"],
            ("when {0} is removed", "{0}が消えたとき"),
            "Runs when an A is removed. A rule, its life, its health or an edge may have removed it. Example: `boss removed`",
            "A が消えたときに動きます。ルール、寿命、体力、世界の端のどれで消えても同じです。例：`boss removed`";
        Jumps: [Those, Word("jumps")], ["A jumps"],
            ("when {0} jumps", "{0}がジャンプしたとき"),
            "Runs when an A jumps. Example: `player jumps`",
            "A がジャンプしたときに動きます。例：`player jumps`";
        Lands: [Those, Word("lands")], ["A lands"],
            ("when {0} lands", "{0}が着地したとき"),
            "Runs when an A that has gravity lands on something. Example: `player lands`",
            "重力のある A が着地したときに動きます。例：`player lands`";
        Steps: [Those, Word("steps")], ["A steps"],
            ("when {0} takes a step", "{0}が 1 マス進んだとき"),
            "Runs when an A arrives in a cell. Example: `player steps`",
            "A がマスに着いたときに動きます。例：`player steps`";
        Dropped: [Those, Word("dropped")], ["A dropped"],
            ("when {0} is dropped", "ドラッグした{0}をはなしたとき"),
            "Runs when the reader lets go of an A that has `data-draggable`. Example: `card dropped`",
            "`data-draggable` のある A を、遊ぶ人がはなしたときに動きます。例：`card dropped`";
        Becomes: [Tests], ["A = 0", "A on B"],
            ("when {0}", "{0}とき"),
            "Runs when a condition becomes true. If the condition is about a body, each body is watched separately. See [Conditions](#conditions). Example: `coin = 0`",
            "条件が成り立つようになったときに動きます。ボディについての条件は、ボディごとに調べます。[条件](#条件)を見てください。例：`coin = 0`";
        Signal: [Word("signal"), Name], ["signal opened"],
            ("when the signal {0} comes", "合図 {0} が来たとき"),
            "Runs at once when another rule does `emit opened`. It is about the same bodies as that rule, so several rules can share its actions.",
            "ほかのルールが `emit opened` をしたときに、すぐ動きます。対象のボディも同じなので、共通の動作を 1 か所にまとめられます。";
        // That of a `<button>`, or of a page of dialogue.
        Markup: [Unwritten], [], "", "";
    }
}

table! {
    /// The parts of a condition.
    Test {
        On: [Bodies, Maybe(1), OneOf(&["not"]), Word("on"), Surfaces], ["A on B", "A not on B", "all A on B"],
            ("{0} is [{1} ]on {2}", "{0}が{2}の上に[{1}|いる]"),
            "Is true if A stands on B, or has its centre over B. B can be `bottom`. With `all`, it is false if there is no A. Example: `all crate on spot`",
            "A が B の上に立っているか、A の中心が B に重なっていれば成り立ちます。B には `bottom` も書けます。`all` は、A が 1 つもなければ成り立ちません。例：`all crate on spot`";
        Compare: [Comparing], ["score >= 10", "A.y < 100", "A.x = 100..200"],
            ("{0}", "{0}"),
            "Compares two numbers. The signs are `=`, `!=`, `<`, `>`, `<=` and `>=`. You can also ask whether a number is in a range, or is one of several, as in `level = 1 or 2`.",
            "2 つの数を比べます。記号は `=`、`!=`、`<`、`>`、`<=`、`>=` です。範囲の中にあるかどうかや、`level = 1 or 2` のようにどれかと等しいかどうかも調べられます。";
        Chance: [Word("chance"), Number(&CHANCE)], ["chance 30%"],
            ("a {0}% chance comes up", "{0}% のくじに当たった"),
            "Is true by luck, this often. Use it in `data-if`.",
            "この確率で成り立ちます。`data-if` に書きます。";
        At: [Somebody, Maybe(1), OneOf(&["not"]), Word("at"), Location], ["A at cell 3 4", "A at B right 32"],
            ("{0} is [{1} ]at {2}", "{0}が{2}に[{1}|いる]"),
            "Is true if there is an A at that place. Use it to look in a cell, or beside a body. If the rule is about one A, write `any A` to look for the others too. Example: `wall at player right 32`",
            "その場所に A があれば成り立ちます。マスの中や、ボディのとなりを調べられます。1 つの A についてのルールでほかの A も調べるには、`any A` と書きます。例：`wall at player right 32`";
        Sees: [Bodies, Word("sees"), OtherBodies, Maybe(2), Word("within"), Number(&SIZE)], ["A sees B", "A sees B within 160"],
            ("{0} sees {1}[ within {2}]", "{0}から[距離 {2} 以内に]{1}が見える"),
            "Is true if nothing that blocks A is on the line from A to B. Example: `guard sees player within 160`",
            "A と B を結ぶ線の上に、A をさえぎるものがなければ成り立ちます。例：`guard sees player within 160`";
        Reaches: [Bodies, Word("can"), Word("reach"), OtherBodies], ["A can reach B"],
            ("{0} can reach {1}", "{0}から{1}へ行ける"),
            "Is true if there is a way from A to B that `seek` could take. Example: `shark can reach castle`",
            "A から B へ、`seek` で通れる道があれば成り立ちます。例：`shark can reach castle`";
        Held: [HeldButton, Word("held")], ["action held"],
            ("{0} is held", "{0}が押されている"),
            "Is true while the reader holds that button down.",
            "そのボタンが押されているあいだ成り立ちます。";
        Not: [Word("not"), OneTest], ["not A sees B"],
            ("it is not so that {0}", "「{0}」が成り立たない"),
            "Is true if the test after it is false. Example: `not guard sees player`",
            "あとに続く条件が成り立たないときに、成り立ちます。例：`not guard sees player`";
        Either: [Unwritten], ["lives = 0 or clock > 60"],
            "Is true if at least one of the two tests is true.",
            "2 つの条件の少なくとも一方が成り立てば、成り立ちます。";
        Group: [Word("("), Tests, Word(")")], ["(A on B or score > 5) and lives > 0"],
            ("({0})", "（{0}）"),
            "The tests in brackets are worked out first. Without brackets, `and` comes before `or`.",
            "かっこの中を先に調べます。かっこがなければ、`and` が `or` より先です。";
    }
}

table! {
    /// `data-then`.
    Verb {
        Change: [Assignment], ["score + 1", "A.vy = -300", "score + lives * 2"],
            ("{0}", "{0}"),
            "Changes a counter or a property. Use `+`, `-`, `*`, `/` or `%` to change it, and `=` to set it. Everything after that sign is worked out first.",
            "カウンターやプロパティを、`+`、`-`、`*`、`/`、`%`、`=` で変えます。その記号より右を、先にまとめて計算します。";
        Spawn: [Word("spawn"), Maybe(1), Number(&COUNT), Roles, Word("at"), Location] + Makes, ["spawn A at top", "spawn 5 A or B at random"],
            ("make [{0} of ]{1} at {2}", "{1}を{2}に[ {0} 個]出す"),
            "Makes a new body at a place. Give a number to make several. With `or`, each one's kind is chosen at random. Example: `spawn egg at hen`",
            "その場所に新しいボディを作ります。数を書くと、その数だけ作ります。`or` を使うと、1 つごとに種類をランダムに選びます。例：`spawn egg at hen`";
        Shoot: [Word("shoot"), Maybe(1), Number(&COUNT), Roles, Word("from"), Location, Maybe(1), Heading] + Makes + Propels, ["shoot A from B", "shoot A from B up"],
            ("shoot [{0} of ]{1} from {2}[, {3}]", "{1}を{2}から[{3}へ][ {0} 個]発射する"),
            "Makes an A at B, and sends it off at its own speed. You can add a [direction](#directions). If you give none, or there is nothing to aim at, it goes the way B faces. It passes through B. Example: `shoot ink from player up`",
            "B の場所に A を作って、A の速さで飛ばします。[向き](#向き)も書けます。向きを省いたときや、狙う相手がいないときは、B の向いているほうへ飛びます。B には当たりません。例：`shoot ink from player up`";
        Remove: [Word("remove"), Bodies], ["remove A"],
            ("remove {0}", "{0}を消す"),
            "Takes the body out of the game. Example: `remove coin`",
            "ボディをゲームから消します。例：`remove coin`";
        Turn: [Word("turn"), Bodies, Word("into"), Role] + Makes, ["turn A into B"],
            ("turn {0} into {1}", "{0}を{1}に変える"),
            "Changes the body into another kind, in the same place. It then hits things as a new B would. It keeps each number that B also has, unless B gives it a first value of its own. Example: `turn egg into hen`",
            "中心の位置はそのままで、別の種類に変えます。そのあとは、新しい B と同じように当たります。B にもある数は引きつぎます。ただし、B が別の最初の値を決めていれば、その値になります。例：`turn egg into hen`";
        Move: [Word("move"), Bodies, Destination] + Teleports, ["move A to B", "move A down 16"],
            ("move {0} {1}", "{0}を{1}へ移す"),
            "Puts the body somewhere else at once. It hits nothing on the way, and doesn't hit the body that you move it to. Example: `move player to door`",
            "一瞬で別の場所へ移します。途中のものにも、行き先にしたボディにも当たりません。例：`move player to door`";
        Step: [Word("step"), Bodies, Maybe(1), Heading] + Propels, ["step A", "step A left", "step A at B"],
            ("make {0} take a step[ {1}]", "{0}を[{1}へ] 1 マス進める"),
            "Makes the body walk one cell, if that cell is free. It pushes what it can. If you give no direction, it goes the way it faces. Example: `step shark at player`",
            "空いていれば 1 マス歩かせます。押せるものは押します。向きを省くと、向いているほうへ進みます。例：`step shark at player`";
        Reset: [Word("reset"), Bodies] + Teleports + Costs, ["reset A"],
            ("put {0} back at its start", "{0}をはじめの場所に戻す"),
            "Puts the body back where it began, as it was then. This also brings back a body that has just been removed, or a kind that has none left. Example: `reset player`",
            "最初の場所と状態に戻します。消えた直後のボディや、1 つも残っていない種類は、よみがえります。例：`reset player`";
        Aim: [Word("aim"), Bodies, Heading] + Propels, ["aim A at B", "aim A left"],
            ("send {0} {1}", "{0}を{1}へ進ませる"),
            "Sends the body in a direction, at the speed that it already has. Example: `aim ball at player`",
            "いまの速さのまま、その向きへ進ませます。例：`aim ball at player`";
        Reverse: [Word("reverse"), Bodies], ["reverse A"],
            ("turn {0} back", "{0}を引き返させる"),
            "Sends the body back the way it came. Example: `reverse shark`",
            "来たほうへ引き返させます。例：`reverse shark`";
        Thrust: [Word("thrust"), Bodies, Number(&VELOCITY)] + Propels, ["thrust A 5"],
            ("push {0} forward by {1}", "{0}を前へ {1} だけ加速する"),
            "Pushes the body the way it faces, and adds this much speed. Example: `thrust ship 5`",
            "向いているほうへ、これだけ速度を足します。例：`thrust ship 5`";
        Faster: [Word("faster"), Maybe(1), Bodies, Number(&GAIN)], ["faster 10%", "faster A 10%"],
            ("make [{0}|the game] {1}% faster", "[{0}|ゲーム]を {1}% 速くする"),
            "Speeds up the whole game, or every A, from now on. `-10%` slows it down. Example: `faster shark 10%`",
            "これ以降、ゲーム全体、またはすべての A を速くします。`-10%` なら遅くなります。例：`faster shark 10%`";
        NextLevel: [Word("next"), Word("level")] + Ends, ["next level"],
            ("go to the next level, or win after the last", "次のレベルへ進む（最後ならクリア）"),
            "Goes to the next level. After the last level, the reader wins.",
            "次のレベルへ進みます。最後のレベルならクリアです。";
        RestartLevel: [Word("restart"), Word("level")] + Ends + Costs, ["restart level"],
            ("start the level again", "レベルをやりなおす"),
            "Starts this level again. Counters keep their values. To set them back, use a `level start` rule.",
            "このレベルを最初からやりなおします。カウンターの値は残ります。戻したいときは、`level start` のルールで戻してください。";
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
            "Plays a sound. The sounds are {sounds}, and [your own](#your-own-tunes-and-sounds). `pitch` makes it higher by that many semitones, or lower with a minus.",
            "音を鳴らします。音は {sounds} と、[自分の音](#自分の曲と音)です。`pitch` を付けると、その数の半音だけ高くなります。マイナスなら低くなります。";
        Music: [Word("music"), TuneName] + Cosmetic + Effect, ["music sunny", "music off"],
            ("change the music to {0}", "音楽を「{0}」にする"),
            "Plays a tune over and over, or stops it. See [Music and sound](#music-and-sound).",
            "曲をくり返し流します（off で止めます）。[音楽と音](#音楽と音)を見てください。";
        Burst: [Word("burst"), Word("at"), Location] + Cosmetic + Effect, ["burst at A"],
            ("make sparks fly at {0}", "{0}で火花を散らす"),
            "Makes sparks fly from a place. If the place is a body, the sparks have its colours. Example: `burst at coin`",
            "その場所から火花が飛びます。ボディの場所なら、その絵の色になります。例：`burst at coin`";
        Pop: [Word("pop"), Number(&AMOUNT), Word("at"), Location] + Cosmetic + Effect, ["pop 10 at A"],
            ("float the number {0} up at {1}", "{1}に {0} を浮かべる"),
            "Makes a number float up from a place. It doesn't change any counter. Example: `pop 10 at coin`",
            "その場所から数が浮かび上がります。カウンターは変わりません。例：`pop 10 at coin`";
        Shake: [Word("shake")] + Cosmetic + Effect, ["shake"],
            ("shake the stage", "ステージを揺らす"),
            "Shakes the stage for a moment.",
            "ステージが少しのあいだ揺れます。";
        Fade: [Word("fade")] + Cosmetic + Effect, ["fade"],
            ("fade the stage in", "ステージをフェードインする"),
            "Fades the stage in. Put it in a `level start` rule to fade between levels.",
            "ステージがフェードインします。`level start` のルールに書くと、レベルの切りかえに使えます。";
        Flash: [Word("flash"), Bodies] + Cosmetic + Effect + SetsUp, ["flash A"],
            ("flash {0}", "{0}を光らせる"),
            "Makes the body's picture light up once. Example: `flash boss`",
            "絵が 1 回光ります。例：`flash boss`";
        Hide: [Word("hide"), Bodies] + Cosmetic + Effect + SetsUp, ["hide A"],
            ("hide {0}", "{0}を隠す"),
            "Hides the body's picture. It still moves, blocks and hits. It appears again after `show`, `reset` or `turn`. Example: `hide ghost`",
            "ボディの絵を隠します。隠れていても、動いたり、さえぎったり、当たったりします。`show`、`reset`、`turn` で、また見えるようになります。例：`hide ghost`";
        Show: [Word("show"), Bodies] + Cosmetic + Effect + SetsUp, ["show A"],
            ("show {0}", "{0}を表示する"),
            "Shows a hidden body's picture again. Example: `show ghost`",
            "隠した絵をもう一度表示します。例：`show ghost`";
        Emit: [Word("emit"), Name] + Cosmetic, ["emit opened"],
            ("send the signal {0}", "合図 {0} を送る"),
            "Runs the rules that have `signal opened`. Your page's script also gets a `taco-signal` event with this `name`.",
            "`signal opened` のルールを動かします。この `name` の `taco-signal` イベントで、ページのスクリプトにも知らせます。";
        Wait: [Word("wait"), Number(&SECONDS)], ["wait 1s"],
            ("wait {0} seconds", "{0} 秒待つ"),
            "Waits this long before the rest of the actions. They are still about the same bodies. If the level changes first, they don't run, [unless they end a power-up](#finer-points). Example: `wait 1s, remove bomb`",
            "この時間がたってから、同じボディを対象に残りの動作を続けます。レベルが変わると、[パワーアップを終わらせる動作](#細かい決まり)のほかは取り消されます。例：`wait 1s, remove bomb`";
        Say: [Word("say")], ["say"],
            ("show the words as dialogue", "言葉を会話として見せる"),
            "Shows the rule's content as dialogue, and pauses the game. The rest of the actions run when the reader has finished reading. See [Dialogue](#dialogue).",
            "ルールの中身を会話として表示し、ゲームを止めます。読み終わると、残りの動作を続けます。[会話](#会話)を見てください。";
        If: [Word("if"), Tests, Actions, Maybe(2), Word("else"), OtherActions], ["if lives > 1 (lives - 1) else (lose)"],
            ("if {0}, {1}[ or else {2}]", "もし{0}なら{1}[そうでなければ{2}]"),
            "Does the actions in brackets only if the condition is true. You can leave out the `else` part.",
            "条件が成り立つときだけ、かっこの中の動作をします。`else` は省けます。";
        // The reader lays the `else` of an `if` out as an action of its own.
        Else: [Unwritten], [], "", "";
        Repeat: [Word("repeat"), Number(&COUNT), Maybe(1), Word("times"), Actions], ["repeat 8 (shoot A from B angle (index * 45))"],
            ("{0} times, {1}", "{0} 回くりかえす：{1}"),
            "Does the actions in brackets this many times.",
            "かっこの中の動作を、その回数だけくりかえします。";
        Each: [Word("for"), Word("each"), Bodies, Actions], ["for each A (score + A.health, remove A)"],
            ("for each {0}, {1}", "それぞれの{0}について：{1}"),
            "Does the actions in brackets once for each A in the level. Inside the brackets, A means that one body. Example: `for each hen (spawn egg at hen)`",
            "レベルのすべての A について、作られた順にかっこの中の動作をします。その中では、A はその 1 つを指します。例：`for each hen (spawn egg at hen)`";
        Shuffle: [Word("shuffle"), Bodies] + Teleports, ["shuffle A"],
            ("shuffle {0}", "{0}の場所をまぜる"),
            "Swaps the bodies' places at random. This also changes their order for `first` and `next`. Example: `shuffle card`",
            "場所をランダムに入れかえます。`first` や `next` の順番も一緒に入れかわります。例：`shuffle card`";
        Attach: [Word("attach"), Bodies, Word("to"), OtherBodies] + SetsUp, ["attach A to B"],
            ("attach {0} to {1}", "{0}を{1}にくっつける"),
            "Makes A move along with B. If B has `data-angle`, A turns with it too. A passes through solid things, and doesn't hit B or the edges of the world. Example: `attach shield to player`",
            "A が、いまの位置関係のまま B についていきます。B に `data-angle` があれば一緒に回ります。固いものはすりぬけ、B にも世界の端にも当たりません。例：`attach shield to player`";
        Trail: [Word("attach"), Bodies, Word("behind"), OtherBodies, Maybe(1), Number(&SIZE)] + SetsUp, ["attach A behind B", "attach A behind B 20"],
            ("make {0} follow [{2} ]behind {1}", "{0}を{1}の後ろに[間隔 {2} で]並ばせる"),
            "Makes A follow in B's tracks, as a snake's tail does. It joins the end of the line, one cell behind, or as far behind as you say. Example: `attach tail behind player`",
            "A が、B の通ったあとをたどる列の最後に並びます。ヘビのしっぽのような動きです。間隔は 1 マスか、書いた長さです。例：`attach tail behind player`";
        Stretch: [Word("stretch"), Bodies, Word("from"), Location, Word("to"), OtherLocation] + SetsUp, ["stretch A from B to 200 40"],
            ("stretch {0} from {1} to {2}", "{0}を{1}から{2}まで伸ばす"),
            "Stretches A into a beam between two places. The beam is as thick as A's shorter side. An end that is at a body follows that body. A needs `turns` in its `data-shape`. Example: `stretch rope from player to hook`",
            "2 つの場所を結ぶ線にします。太さは、短いほうの辺の長さです。ボディにつないだ端は、そのボディについていきます。A の `data-shape` に `turns` が必要です。例：`stretch rope from player to hook`";
        Detach: [Word("detach"), Bodies], ["detach A"],
            ("detach {0}", "くっついた{0}をはなす"),
            "Frees a body that was attached, and it moves as it did at first. Giving it a velocity also frees it, and so does removing what it is attached to. Example: `detach shield`",
            "ついていくのをやめて、最初と同じように動きだします。速度を与えたときや、相手が消えたときも、はなれます。例：`detach shield`";
        Animate: [Word("animate"), Bodies] + Cosmetic, ["animate A"],
            ("play the frames of {0} again", "{0}のコマの再生に戻す"),
            "Lets the body's frames play again, after a rule has picked one. Example: `animate door`",
            "ルールでコマを選んだあと、再生に戻します。例：`animate door`";
        Checkpoint: [Word("checkpoint"), Bodies, Maybe(2), Word("at"), Location], ["checkpoint A", "checkpoint A at B"],
            ("make [{1}|this place] the start of {0}", "{0}のはじめの場所を[{1}|いまの場所]にする"),
            "Makes `reset` bring the body back here from now on. You can also name another place. Example: `checkpoint player at flag`",
            "これ以降の `reset` で、いまの場所、または書いた場所に戻るようになります。例：`checkpoint player at flag`";
        GoTo: [Word("go"), Word("to"), Word("level"), Number(&AMOUNT), Maybe(2), Word("at"), Location] + Ends, ["go to level 3", "go to level 3 at B"],
            ("go to level {0}[, at {1}]", "レベル {0} [の{1}]へ進む"),
            "Starts that level from its beginning. If you give a place, the player starts there. If the number is past the last level, the reader wins.",
            "そのレベルを最初の状態から始めます。場所を書くと、プレイヤーはそこから始めます。最後のレベルより先ならクリアです。";
        Enter: [Word("enter"), Word("level"), Number(&AMOUNT), Maybe(2), Word("at"), Location] + Ends, ["enter level 2 at B"],
            ("enter level {0} as it was left[, at {1}]", "前に出たときのままのレベル {0} [の{1}]に入る"),
            "Goes to that level, and finds it as the reader left it. Use this for rooms. The player keeps its own numbers, and `level start` runs only on the first visit. Example: `enter level 2 at door`",
            "そのレベルに、前に出たときのままの状態で入ります。部屋の行き来に使います。プレイヤーは自分の数を持ったまま移り、`level start` は初めて入るときだけ動きます。例：`enter level 2 at door`";
        Undo: [Word("undo")], ["undo"],
            ("take back the last move", "1 手戻す"),
            "Takes back the reader's last move, and everything that it caused. A move is a step, or a press or a tap that ran a rule. What this rule itself does to a counter or the player stays, so undoing can have a cost.",
            "遊ぶ人の直前の 1 手と、その結果をすべて取り消します。1 手とは、1 歩か、ルールを動かしたボタンやタップのことです。このルール自身がカウンターやプレイヤーの数を変えた分は残るので、戻せる回数を決められます。";
        Forget: [Word("forget")], ["forget"],
            ("forget the kept counters", "覚えていたカウンターを忘れる"),
            "Sets every counter that has `data-keep` back to its first value.",
            "`data-keep` のあるカウンターを、すべて最初の値に戻します。";
    }
}

table! {
    /// Where a place begins.
    Anchor {
        Body: [Bodies], ["B"],
            ("{0}", "{0}"),
            "Means the centre of that body. Example: `spawn egg at hen`",
            "そのボディの中心です。例：`spawn egg at hen`";
        Random: [Word("random")], ["random"],
            ("a free spot", "空いている場所"),
            "Means a free spot, chosen at random, if there is one. Example: `spawn coin at random`",
            "空いているところがあれば、そのどこかです。例：`spawn coin at random`";
        Pointer: [Word("pointer")], ["pointer"],
            ("the pointer", "指している場所"),
            "Means where the reader is pointing, or last pointed. Example: `move player to pointer`",
            "遊ぶ人がいま指している、または最後に指したところです。例：`move player to pointer`";
        Edge: [Side], ["top", "bottom", "left", "right"],
            ("{0}", "{0}"),
            "Means a random spot along that edge of the world, just inside it. Example: `spawn coin at top`",
            "世界のその辺の、すぐ内側のどこかです。例：`spawn coin at top`";
        Cell: [Word("cell"), Cell], ["cell 3 4"],
            ("the cell in {0}", "{0}のマス"),
            "Means the middle of the cell in this column and row. Both count from 0. Example: `spawn coin at cell 3 4`",
            "この列と行のマスの中央です。どちらも 0 から数えます。例：`spawn coin at cell 3 4`";
        Corner: [Point], ["480 60..200", "(B.x + 40) 0"],
            ("the point {0}", "{0} の位置"),
            "Means this x and y. The body's top-left corner goes there. Example: `move player to 40 200`",
            "この x と y の位置です。ボディの左上の角がそこに来ます。例：`move player to 40 200`";
    }
}

table! {
    /// What may follow an anchor.
    Shift {
        Along: [Direction, Number(&POSITION)], ["B up 20"],
            ("{1} {0}", "{0}に {1}"),
            "Shifts the place this far `up`, `down`, `left` or `right`. Example: `spawn egg at hen down 20`",
            "前に書いた場所から、`up`、`down`、`left`、`right` へこれだけずらします。例：`spawn egg at hen down 20`";
        Toward: [Word("toward"), Target, Number(&POSITION)], ["B toward A 20"],
            ("{1} toward {0}", "{0}のほうに {1}"),
            "Shifts the place this far toward the nearest A, or the `pointer`. It never goes past it. Example: `move coin toward player 6`",
            "いちばん近い A（または `pointer`）のほうへ、これだけずらします。相手を通りすぎることはありません。例：`move coin toward player 6`";
        Slant: [Word("angle"), Number(&DEGREES), Word("by"), Number(&POSITION)], ["B angle 45 by 100"],
            ("{1} at {0} degrees", "{0} 度の向きに {1}"),
            "Shifts the place this far at an angle. Put `clock` in the angle to make an orbit. Example: `move moon to player angle (clock * 90) by 60`",
            "この角度の方向へ、これだけずらします。角度に `clock` を使うと、まわりを回る動きになります。例：`move moon to player angle (clock * 90) by 60`";
        Ahead: [OneOf(&["ahead", "behind"]), Number(&POSITION)], ["B ahead 20", "B behind 20"],
            ("{1} {0}", "{0}に {1}"),
            "Shifts the place this far in front of the body, or behind it. Example: `spawn bomb at player behind 20`",
            "ボディの前、または後ろへ、これだけずらします。例：`spawn bomb at player behind 20`";
    }
}

table! {
    /// Which way to shoot or aim.
    Way {
        Straight: [Direction], ["up", "down", "left", "right"],
            ("{0}", "{0}"),
            "Goes straight in that direction. Example: `shoot ink from player up`",
            "まっすぐその向きです。例：`shoot ink from player up`";
        Angle: [Word("angle"), Number(&DEGREES)], ["angle 45"],
            ("at {0} degrees", "{0} 度の向き"),
            "Goes at this angle, where 0 is up and 90 is right. Example: `aim ball angle 45`",
            "この角度です。0 が上、90 が右です。例：`aim ball angle 45`";
        At: [Word("at"), Target], ["at B", "at pointer"],
            ("toward {0}", "{0}のほう"),
            "Goes toward the nearest B, or toward where the reader points. Example: `shoot ink from shark at player`",
            "いちばん近い B のほう、または遊ぶ人が指しているほうです。例：`shoot ink from shark at player`";
    }
}

table! {
    /// `data-shape`.
    Figure {
        Box: [Word("box")], ["box"], ("a box", "四角"),
            "The shape fills the body's whole box.",
            "絵いっぱいの四角です。";
        Circle: [Word("circle")], ["circle"], ("a circle", "円"),
            "The shape is the largest circle that fits in the box.",
            "絵に収まる、いちばん大きな円です。";
        Capsule: [Word("capsule")], ["capsule"], ("a capsule", "カプセル"),
            "The shape is a box with round ends.",
            "両端が丸い四角です。";
        Slope: [Word("slope"), OneOf(&["up", "down"])], ["slope up", "slope down"],
            ("a slope going {0}", "右{0}へ向かう坂"),
            "The shape is a triangle that rises, or falls, toward the right.",
            "右へ上がる三角と、右へ下がる三角です。";
        Polygon: [Word("polygon"), Word("("), Corners, Word(")")], ["polygon(0 100%, 50% 0, 100% 100%)"],
            ("a polygon with the corners {0}", "角が {0} の多角形"),
            "The shape has these corners, in order. Give an x and a y for each, in px or %, as in CSS. It can have dents, and up to 128 corners.",
            "CSS と同じく、角の x と y を px か % で順に並べます。へこみがあってもよく、角は 128 個までです。";
    }
}
