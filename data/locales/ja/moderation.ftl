needs-game-channel = これはみんなに表示されるため、ゲーム用の{ $channel }で行ってください。そのチャンネルがもうない場合は、管理者が`/server`で変更できます。
button-any-channel = 全チャンネルで許可
