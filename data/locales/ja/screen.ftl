door-week = 7日間で あそびかたを おぼえよう。
door-daily = 毎日ちがう町。チャンスは1回！
door-town = 天気、ライバル、お金の計算。
door-classic = 買って、作って、売るだけ。
door-coffee = 時間内に注文を作ろう。
door-lesson = 自分のお店の算数クイズ。
