<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
  <!-- Model-translated. -->
  <context>
    <name>QtCheckers</name>
    <message>
      <source>&amp;About QtCheckers</source>
      <translation>关于 QtCheckers(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Allow Hints</source>
      <translation>允许提示(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Close Table…</source>
      <translation>关闭棋桌(&amp;C)…</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>教练(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Colour-Blind Palette</source>
      <translation>色盲配色(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Computer Plays</source>
      <translation>电脑代下(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Copy Position</source>
      <translation>复制局面(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Follow the Human to Move</source>
      <translation>跟随轮到的玩家旋转(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>游戏(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Games</source>
      <translation>对局库(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>提示(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Invite Guests…</source>
      <translation>邀请客人(&amp;I)…</translation>
    </message>
    <message>
      <source>&amp;Join…</source>
      <translation>加入(&amp;J)…</translation>
    </message>
    <message>
      <source>&amp;Learn to Play</source>
      <translation>学习玩法(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Level</source>
      <translation>难度(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Light Up Destinations</source>
      <translation>高亮可到达的位置(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Light or Dark</source>
      <translation>浅色或深色(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Move</source>
      <translation>走棋(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;New</source>
      <translation>新建(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>打开(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>暂停(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Playing</source>
      <translation>操作说明(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>重做(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Reduced Motion</source>
      <translation>减少动画(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Review</source>
      <translation>复盘(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Rules and Variants</source>
      <translation>规则与变体(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Solitaire</source>
      <translation>单人挑战(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Sound</source>
      <translation>声音(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Strategy</source>
      <translation>策略(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Study</source>
      <translation>研究(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>主题(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Variant</source>
      <translation>变体(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Way to Move</source>
      <translation>走棋方式(&amp;W)</translation>
    </message>
    <message>
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <source>, in your target</source>
      <translation>，在你的目标区内</translation>
    </message>
    <message>
      <source>A blocker in your target</source>
      <translation>目标区里的挡路棋子</translation>
    </message>
    <message>
      <source>A browser was turned away</source>
      <translation>有一个浏览器被拒之门外</translation>
    </message>
    <message>
      <source>A chain of {count} jumps</source>
      <translation>一次 {count} 连跳</translation>
    </message>
    <message>
      <source>A chat line has up to 300 characters.</source>
      <translation>一条聊天消息最多 300 个字符。</translation>
    </message>
    <message>
      <source>A closed hole can't be entered or jumped across.</source>
      <translation>封闭的孔不能进入，也不能跳过。</translation>
    </message>
    <message>
      <source>A colour that has finished moves for the others of its side.</source>
      <translation>已完成的颜色替本方其他颜色走棋。</translation>
    </message>
    <message>
      <source>A full front row shuts the door. Here the free hole is behind it, so the last marble steps up, and jumps in.</source>
      <translation>前排填满就把门堵上了。这里的空洞在前排后面，所以最后一颗棋子先走近一步，再跳进去。</translation>
    </message>
    <message>
      <source>A full target wins, even if opponents' marbles help to fill it.</source>
      <translation>目标区填满即获胜，对手的棋子也算在内。</translation>
    </message>
    <message>
      <source>A helper, which another file imports.</source>
      <translation>辅助文件，由另一个文件导入。</translation>
    </message>
    <message>
      <source>A jump goes over an adjacent marble into the empty hole right behind it.</source>
      <translation>跳跃是越过相邻的一颗棋子，落在紧随其后的空孔。</translation>
    </message>
    <message>
      <source>A jump goes over exactly one marble, which stands halfway.</source>
      <translation>一次跳跃只能越过一颗棋子，且它必须位于正中间。</translation>
    </message>
    <message>
      <source>A jump goes over one marble at any distance, with as many empty holes on each side.</source>
      <translation>跳跃可越过任意距离的一颗棋子，其两侧的空孔数必须相同。</translation>
    </message>
    <message>
      <source>A key is never sent unencrypted: use the server's address with wss://.</source>
      <translation>密钥绝不会以明文发送：请使用以 wss:// 开头的服务器地址。</translation>
    </message>
    <message>
      <source>A longer chain was there.</source>
      <translation>本来有更长的连跳。</translation>
    </message>
    <message>
      <source>A marble can also jump over its neighbour, into the free hole behind it. Nothing is captured.</source>
      <translation>棋子也可以跳过相邻的棋子，落到它后面的空洞里。不会吃子。</translation>
    </message>
    <message>
      <source>A marble can jump over its neighbour, into the free hole behind it.</source>
      <translation>棋子可以跳过相邻的棋子，落到它后面的空洞里。</translation>
    </message>
    <message>
      <source>A marble can step to a free hole next to it.</source>
      <translation>棋子可以走到相邻的空洞里。</translation>
    </message>
    <message>
      <source>A marble may jump again and again. Before you move, follow every jump to its end.</source>
      <translation>棋子可以连续跳。走棋之前，把每条跳法都看到头。</translation>
    </message>
    <message>
      <source>A marble may leave its target again.</source>
      <translation>棋子可以再离开目标区。</translation>
    </message>
    <message>
      <source>A marble may pass through another corner, but not stop there.</source>
      <translation>棋子可以经过其他角，但不能停在那里。</translation>
    </message>
    <message>
      <source>A marble moves along the lines of the board.</source>
      <translation>棋子只能沿棋盘上的线移动。</translation>
    </message>
    <message>
      <source>A marble that has reached its target may not leave it.</source>
      <translation>已进入目标区的棋子不能再离开。</translation>
    </message>
    <message>
      <source>A move is one step or a chain of jumps, never both.</source>
      <translation>一步棋要么平移一格，要么连续跳跃，不能混用。</translation>
    </message>
    <message>
      <source>A move is one step to an empty hole, or a chain of jumps. Nothing is captured.</source>
      <translation>一步棋可以平移到相邻空孔，或者连续跳跃。不会吃子。</translation>
    </message>
    <message>
      <source>A move may end in any corner.</source>
      <translation>棋子可以停在任何一个角。</translation>
    </message>
    <message>
      <source>A move must end in another hole than it began in.</source>
      <translation>终点不能与起点相同。</translation>
    </message>
    <message>
      <source>A name has up to 30 characters.</source>
      <translation>名字最多 30 个字符。</translation>
    </message>
    <message>
      <source>A name needs a letter or a digit.</source>
      <translation>名称中至少要有一个文字或数字。</translation>
    </message>
    <message>
      <source>A new game is ready</source>
      <translation>新的一局已准备好</translation>
    </message>
    <message>
      <source>A player who can move may not pass.</source>
      <translation>有棋可走时不能跳过回合。</translation>
    </message>
    <message>
      <source>A rated game has no undo and no hints. The scale is this engine's own.</source>
      <translation>定级对局不能悔棋，也没有提示。等级分是本程序自己的标准。</translation>
    </message>
    <message>
      <source>A rival's marble that stays at home can't stop you. You needn't fill the holes that it blocks.</source>
      <translation>对手留在家里的棋子挡不住你。被它堵住的洞不必填。</translation>
    </message>
    <message>
      <source>A server runs no plugin's house rule: host this game in your own window.</source>
      <translation>服务器不运行插件的自定规则：请在自己的窗口中主持此对局。</translation>
    </message>
    <message>
      <source>A short game on a small star, with six marbles each.</source>
      <translation>小棋盘上的短局，每方六颗棋子。</translation>
    </message>
    <message>
      <source>A slow opening</source>
      <translation>开局太慢</translation>
    </message>
    <message>
      <source>A step may swap places with an opponent's marble in your target.</source>
      <translation>走一格时，可与你目标区内的对手棋子互换位置。</translation>
    </message>
    <message>
      <source>A tie between the teams!</source>
      <translation>两队打平！</translation>
    </message>
    <message>
      <source>A win against {level}</source>
      <translation>战胜{level}</translation>
    </message>
    <message>
      <source>A win in {length}</source>
      <translation>用 {length} 获胜</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>同意</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>准确度</translation>
    </message>
    <message>
      <source>Accuracy {share}%; {mistakes}</source>
      <translation>准确度 {share}%；{mistakes}</translation>
    </message>
    <message>
      <source>Add a name</source>
      <translation>添加名字</translation>
    </message>
    <message>
      <source>Add engine</source>
      <translation>添加引擎</translation>
    </message>
    <message>
      <source>Add file…</source>
      <translation>添加文件…</translation>
    </message>
    <message>
      <source>Add it in Game ▸ Plugins, or go on by other rules with Game ▸ Variant.</source>
      <translation>请在“游戏 ▸ 插件”中添加，或通过“游戏 ▸ 变体”改用其他规则继续。</translation>
    </message>
    <message>
      <source>Add names…</source>
      <translation>填写名字…</translation>
    </message>
    <message>
      <source>Add your name, and it will remember your games and your rating.</source>
      <translation>添加你的名字，它会记住你的对局和等级分。</translation>
    </message>
    <message>
      <source>Admit {network}</source>
      <translation>允许 {network}</translation>
    </message>
    <message>
      <source>After a jump, the same marble may jump again and again. That is a chain, and it is all one move. Long chains win the game, so look for one in every turn.</source>
      <translation>跳过一次之后，同一颗棋子可以接着跳。这叫连跳，只算一手。长连跳决定胜负，所以每一手都要找一找。</translation>
    </message>
    <message>
      <source>Again, with head starts: {moves}</source>
      <translation>再来一局，让先：{moves}</translation>
    </message>
    <message>
      <source>Against</source>
      <translation>对手</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>All themes</source>
      <translation>全部主题</translation>
    </message>
    <message>
      <source>Allow hints and the coach</source>
      <translation>允许提示和教练</translation>
    </message>
    <message>
      <source>Another move went further.</source>
      <translation>另一种走法走得更远。</translation>
    </message>
    <message>
      <source>Another window has your seat at this game's table. Here you can only look.</source>
      <translation>你在这张棋桌的座位由另一个窗口占着，这里只能查看。</translation>
    </message>
    <message>
      <source>Another window hosts this game's table. Here you can only look at it.</source>
      <translation>这局棋的棋桌由另一个窗口主持，这里只能查看。</translation>
    </message>
    <message>
      <source>Any of twenty steps, each a little stronger than the one before.</source>
      <translation>二十级任选，每级比前一级稍强。</translation>
    </message>
    <message>
      <source>As it was</source>
      <translation>保持原样</translation>
    </message>
    <message>
      <source>As strong as the thinking time allows.</source>
      <translation>思考时间越长越强。</translation>
    </message>
    <message>
      <source>As the System</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Ask for the seat of {name}</source>
      <translation>请求{name}的座位</translation>
    </message>
    <message>
      <source>Ask the host for the invitation.</source>
      <translation>请向房主索取邀请码。</translation>
    </message>
    <message>
      <source>Ask the host for the link to the table.</source>
      <translation>请向主持人索取棋桌的链接。</translation>
    </message>
    <message>
      <source>At your table: {names}</source>
      <translation>你的棋桌上有：{names}</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>后退</translation>
    </message>
    <message>
      <source>Back to the game</source>
      <translation>回到对局</translation>
    </message>
    <message>
      <source>Before you move, look at your rival's best move. Here red only thinks of racing, and the rival climbs a long ladder.</source>
      <translation>走棋之前，先看看对手最好的一手。这里红方只顾往前跑，对手就顺着长梯跳了过去。</translation>
    </message>
    <message>
      <source>Begin the game with a good first move.</source>
      <translation>走一手好的开局。</translation>
    </message>
    <message>
      <source>Begin with an outer marble of your front row, and step it inwards. Players call this the cross caterpillar. It lets a marble from the back jump twice.</source>
      <translation>先用前排最外侧的棋子向内走一步。棋手称之为“交叉毛虫”。这样后面的棋子就能连跳两次。</translation>
    </message>
    <message>
      <source>Best moments</source>
      <translation>精彩时刻</translation>
    </message>
    <message>
      <source>Best moves for {name}</source>
      <translation>{name}的最佳走法</translation>
    </message>
    <message>
      <source>Black</source>
      <translation>黑方</translation>
    </message>
    <message>
      <source>Blocking</source>
      <translation>阻挡</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>蓝方</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>棋盘</translation>
    </message>
    <message>
      <source>Board. Arrow keys move the cursor, N goes to the next choice, and Enter picks it.</source>
      <translation>棋盘。方向键移动光标，N 跳到下一个可选位置，回车键选定。</translation>
    </message>
    <message>
      <source>Bring all your marbles into your target in {moves} moves.</source>
      <translation>用 {moves} 手把所有棋子送进目标区。</translation>
    </message>
    <message>
      <source>Bring your {count} marbles into the opposite corner.</source>
      <translation>把你的 {count} 颗棋子全部走到对角。</translation>
    </message>
    <message>
      <source>Build a ladder with a quiet step, then climb it: gain the most in two moves.</source>
      <translation>先平稳地走一步搭桥，再连跳过桥：两步之内走得最远。</translation>
    </message>
    <message>
      <source>Building ladders</source>
      <translation>搭梯</translation>
    </message>
    <message>
      <source>Builds ladders, and misses a long chain now and then.</source>
      <translation>会搭桥，偶尔漏看长的连跳。</translation>
    </message>
    <message>
      <source>Bundled</source>
      <translation>内置</translation>
    </message>
    <message>
      <source>By how much it may overrun a move's time</source>
      <translation>每步允许超时多久</translation>
    </message>
    <message>
      <source>CCP engine</source>
      <translation>CCP 引擎</translation>
    </message>
    <message>
      <source>Can still draw level: {names}.</source>
      <translation>还能追平的：{names}。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Casual</source>
      <translation>休闲</translation>
    </message>
    <message>
      <source>Chain</source>
      <translation>连跳</translation>
    </message>
    <message>
      <source>Chains that you miss in a game become puzzles.</source>
      <translation>你在对局中错过的连跳会变成棋题。</translation>
    </message>
    <message>
      <source>Change colours</source>
      <translation>更换颜色</translation>
    </message>
    <message>
      <source>Change name</source>
      <translation>改名</translation>
    </message>
    <message>
      <source>Change order</source>
      <translation>更换顺序</translation>
    </message>
    <message>
      <source>Chapters</source>
      <translation>章节</translation>
    </message>
    <message>
      <source>Chat</source>
      <translation>聊天</translation>
    </message>
    <message>
      <source>Choices for {name}</source>
      <translation>{name}的选项</translation>
    </message>
    <message>
      <source>Choose a colour. A click puts a marble into a hole, or takes it out. Drag one to move it.</source>
      <translation>先选颜色。点击可放入或取走棋子，拖动可移动棋子。</translation>
    </message>
    <message>
      <source>Choose a file</source>
      <translation>选择文件</translation>
    </message>
    <message>
      <source>Choose a name</source>
      <translation>选择名字</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>经典</translation>
    </message>
    <message>
      <source>Classic, with two or six seats, against the level that fits you.</source>
      <translation>经典规则，两人或六人，对手是适合你的级别。</translation>
    </message>
    <message>
      <source>Clear the board</source>
      <translation>清空棋盘</translation>
    </message>
    <message>
      <source>Click each landing, and then Done.</source>
      <translation>依次点击每个落点，然后点“完成”。</translation>
    </message>
    <message>
      <source>Click one of your marbles.</source>
      <translation>点击你的一枚棋子。</translation>
    </message>
    <message>
      <source>Click the Destination</source>
      <translation>点击终点</translation>
    </message>
    <message>
      <source>Click to switch between human and computer. Drag to change places.</source>
      <translation>点击可在真人和电脑之间切换，拖动可交换座位。</translation>
    </message>
    <message>
      <source>Clock</source>
      <translation>棋钟</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Close table</source>
      <translation>关闭棋桌</translation>
    </message>
    <message>
      <source>Close the table? Your guests will be sent away.</source>
      <translation>要关闭棋桌吗？客人们将会离开。</translation>
    </message>
    <message>
      <source>Close to browsers</source>
      <translation>不再接受浏览器</translation>
    </message>
    <message>
      <source>Club</source>
      <translation>俱乐部级</translation>
    </message>
    <message>
      <source>Colour of seat {number}</source>
      <translation>{number} 号位的颜色</translation>
    </message>
    <message>
      <source>Command that starts it</source>
      <translation>启动命令</translation>
    </message>
    <message>
      <source>Comment on this move</source>
      <translation>给这一步写评注</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>电脑</translation>
    </message>
    <message>
      <source>Computer's Score and &amp;Plan</source>
      <translation>电脑的评分和计划(&amp;P)</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>正在连接…</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Copy details</source>
      <translation>复制详情</translation>
    </message>
    <message>
      <source>Copy invitation</source>
      <translation>复制邀请码</translation>
    </message>
    <message>
      <source>Copy link</source>
      <translation>复制链接</translation>
    </message>
    <message>
      <source>Cross caterpillar</source>
      <translation>交叉毛虫</translation>
    </message>
    <message>
      <source>Cyan</source>
      <translation>青方</translation>
    </message>
    <message>
      <source>Damaged: {cause}</source>
      <translation>已损坏：{cause}</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Decline</source>
      <translation>拒绝</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete line</source>
      <translation>删除变着</translation>
    </message>
    <message>
      <source>Delete {name}, with their ratings and the games that no other person played in? You can undo this.</source>
      <translation>要删除{name}及其等级分和没有其他人参加的对局吗？此操作可以撤销。</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>删除…</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>详情</translation>
    </message>
    <message>
      <source>Details…</source>
      <translation>详情…</translation>
    </message>
    <message>
      <source>Diamond Game</source>
      <translation>钻石跳棋</translation>
    </message>
    <message>
      <source>Distance</source>
      <translation>距离</translation>
    </message>
    <message>
      <source>Do you want to resign?</source>
      <translation>你要认输吗？</translation>
    </message>
    <message>
      <source>Does {name} want to resign?</source>
      <translation>{name}要认输吗？</translation>
    </message>
    <message>
      <source>Don't leave anyone behind. Find the best move.</source>
      <translation>别让棋子掉队。找出最好的一手。</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Draw the Path</source>
      <translation>画出路线</translation>
    </message>
    <message>
      <source>E&amp;dit Position</source>
      <translation>摆棋(&amp;D)</translation>
    </message>
    <message>
      <source>Each alone</source>
      <translation>各自为战</translation>
    </message>
    <message>
      <source>Edit a position</source>
      <translation>摆棋</translation>
    </message>
    <message>
      <source>Either Way</source>
      <translation>两种都可以</translation>
    </message>
    <message>
      <source>Empty target</source>
      <translation>空目标区</translation>
    </message>
    <message>
      <source>Engine's name</source>
      <translation>引擎名称</translation>
    </message>
    <message>
      <source>Enjoys a chain, misses most long ones, and leaves stragglers.</source>
      <translation>喜欢连跳，但多半看不到长的连跳，还会留下掉队的棋子。</translation>
    </message>
    <message>
      <source>Exercises</source>
      <translation>练习</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>高手</translation>
    </message>
    <message>
      <source>Export &amp;Picture…</source>
      <translation>导出图片(&amp;P)…</translation>
    </message>
    <message>
      <source>Export for ChAmiChkrs…</source>
      <translation>导出为 ChAmiChkrs 格式…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>F&amp;ull Screen</source>
      <translation>全屏(&amp;U)</translation>
    </message>
    <message>
      <source>Failed: {cause}</source>
      <translation>失败：{cause}</translation>
    </message>
    <message>
      <source>Fifteen marbles</source>
      <translation>十五子</translation>
    </message>
    <message>
      <source>Find the chain that gains the most.</source>
      <translation>找出前进最多的连跳。</translation>
    </message>
    <message>
      <source>Find the chain that gains the most. A jump may go sideways, or even back.</source>
      <translation>找出前进最多的连跳。可以横着跳，甚至往回跳。</translation>
    </message>
    <message>
      <source>Find the chain that gains the most. Your rival's marbles are rungs too.</source>
      <translation>找出前进最多的连跳。对手的棋子也可以当梯级。</translation>
    </message>
    <message>
      <source>Find the move that gets your marbles out fastest.</source>
      <translation>找出让棋子最快出门的一手。</translation>
    </message>
    <message>
      <source>Find the move that prepares a long chain for your next turn.</source>
      <translation>找出能为下一手准备长连跳的走法。</translation>
    </message>
    <message>
      <source>Find your rival's best chain. Fill a hole where it lands, or take away a rung.</source>
      <translation>找出对手最好的连跳。占住它的一个落点，或者撤走一个梯级。</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>收尾</translation>
    </message>
    <message numerus="yes">
      <source>Finish in {count} moves.</source>
      <translation>
        <numerusform>用 {count} 步完成。</numerusform>
      </translation>
    </message>
    <message>
      <source>Finish or resign your rated game</source>
      <translation>先下完或认输未完的计分对局</translation>
    </message>
    <message>
      <source>Finished: {names}.</source>
      <translation>已完成：{names}。</translation>
    </message>
    <message>
      <source>First into the target, in round {count}.</source>
      <translation>在第 {count} 轮率先全部进入目标。</translation>
    </message>
    <message>
      <source>First move</source>
      <translation>第一步</translation>
    </message>
    <message>
      <source>Five others move before your next turn. Take a long chain while it is there.</source>
      <translation>你的下一手之前还有五个人要走。有长连跳就赶快跳。</translation>
    </message>
    <message>
      <source>Fold the side panel away</source>
      <translation>收起侧栏</translation>
    </message>
    <message>
      <source>Follow every jump to its end, also one that goes sideways or back.</source>
      <translation>把每条跳法都看到头，包括横跳和往回跳。</translation>
    </message>
    <message>
      <source>Free seats: {names}.</source>
      <translation>空位：{names}。</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. It uses Qt and PySide6 under the LGPL 3, and numba, LLVM, NumPy and other libraries under their own licences.</source>
      <translation>基于 MIT 许可证的自由软件。使用了 LGPL 3 许可的 Qt 和 PySide6，以及各有其许可证的 numba、LLVM、NumPy 等程序库。</translation>
    </message>
    <message>
      <source>Free the seat</source>
      <translation>空出座位</translation>
    </message>
    <message>
      <source>Free the seat of {name}</source>
      <translation>空出{name}的座位</translation>
    </message>
    <message>
      <source>From</source>
      <translation>来源</translation>
    </message>
    <message>
      <source>From your own game</source>
      <translation>来自你自己的对局</translation>
    </message>
    <message>
      <source>Full target</source>
      <translation>填满即胜</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>对局</translation>
    </message>
    <message>
      <source>Game Setup</source>
      <translation>跳棋设置</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>对局结束</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>对局库</translation>
    </message>
    <message>
      <source>Games and ratings follow. Choose another person's name to merge the two.</source>
      <translation>对局和等级分会随之转移。选择另一个人的名字即可合并两人。</translation>
    </message>
    <message>
      <source>Get all your marbles across.</source>
      <translation>把棋子全部走到对面。</translation>
    </message>
    <message>
      <source>Give up your seat?</source>
      <translation>要让出座位吗？</translation>
    </message>
    <message>
      <source>Give up your seat? The game waits until someone takes it.</source>
      <translation>要让出座位吗？对局会等到有人入座。</translation>
    </message>
    <message>
      <source>Go deep into your target, so that the way in stays open.</source>
      <translation>往目标区深处走，让入口保持畅通。</translation>
    </message>
    <message>
      <source>Go on in the same way: each marble that comes out is a rung for the next one. Bring out the back of your home early. The opening book has the best lines.</source>
      <translation>照这样继续：每颗出来的棋子都是下一颗的梯级。尽早把后排的棋子带出来。最好的变化都在开局库里。</translation>
    </message>
    <message>
      <source>Greedy</source>
      <translation>贪心</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>绿方</translation>
    </message>
    <message>
      <source>Grey</source>
      <translation>灰方</translation>
    </message>
    <message>
      <source>Guest</source>
      <translation>访客</translation>
    </message>
    <message>
      <source>Guests choose Join, and paste this invitation.</source>
      <translation>客人选择“加入”，再粘贴此邀请码。</translation>
    </message>
    <message>
      <source>Guests in a browser don't see your name or what you write.</source>
      <translation>浏览器里的客人看不到你的名字和你写的话。</translation>
    </message>
    <message>
      <source>Hardly ever misses a chain, and plans ahead.</source>
      <translation>几乎不会漏看连跳，并提前谋划。</translation>
    </message>
    <message>
      <source>Head start, in free moves</source>
      <translation>先走的步数</translation>
    </message>
    <message>
      <source>Help for {name}:</source>
      <translation>给{name}的帮助：</translation>
    </message>
    <message>
      <source>Help, head start and options</source>
      <translation>辅助、让步和选项</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Hint from the Level</source>
      <translation>当前难度的提示</translation>
    </message>
    <message>
      <source>Hint: {move}</source>
      <translation>提示：{move}</translation>
    </message>
    <message>
      <source>Hints and the coach are allowed</source>
      <translation>允许提示和教练</translation>
    </message>
    <message>
      <source>Hints are off for you. Move ▸ Allow Hints switches them on.</source>
      <translation>你的提示已关闭。可在“走棋 ▸ 允许提示”中打开。</translation>
    </message>
    <message>
      <source>Hole &amp;Numbers</source>
      <translation>孔位编号(&amp;N)</translation>
    </message>
    <message>
      <source>Hole {hole}, row {row}, place {place}: {content}</source>
      <translation>{hole} 号孔，第 {row} 行第 {place} 个：{content}</translation>
    </message>
    <message>
      <source>Hole {hole}: {content}</source>
      <translation>棋位 {hole}：{content}</translation>
    </message>
    <message>
      <source>Holes that opponents hold or seal off inside your target needn't be filled, once all your marbles are past the middle.</source>
      <translation>只要你的棋子全部过了中线，目标区内被对手占据或封死的孔就不必填满。</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>开房间</translation>
    </message>
    <message>
      <source>Host this game</source>
      <translation>为此对局开房间</translation>
    </message>
    <message>
      <source>House rule, from the plugin {name}</source>
      <translation>自定规则，来自插件 {name}</translation>
    </message>
    <message>
      <source>House rule: {rule}</source>
      <translation>自定规则：{rule}</translation>
    </message>
    <message>
      <source>House rules</source>
      <translation>自定规则</translation>
    </message>
    <message>
      <source>House rules…</source>
      <translation>自定规则…</translation>
    </message>
    <message>
      <source>Human</source>
      <translation>玩家</translation>
    </message>
    <message>
      <source>If it has one</source>
      <translation>如有</translation>
    </message>
    <message>
      <source>If you quit now, that is lost.</source>
      <translation>现在退出，这些内容就会丢失。</translation>
    </message>
    <message>
      <source>In QtCheckers</source>
      <translation>在 QtCheckers 中</translation>
    </message>
    <message numerus="yes">
      <source>In the last of {count} reviewed games</source>
      <translation>
        <numerusform>已复盘的 {count} 局中的最近一局</numerusform>
      </translation>
    </message>
    <message>
      <source>In {file}, this can't be used, and stays there for you to mend: {detail}.</source>
      <translation>{file} 中的以下内容无法使用，已原样保留供你修改：{detail}。</translation>
    </message>
    <message>
      <source>Installed package</source>
      <translation>已安装的软件包</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>邀请码</translation>
    </message>
    <message>
      <source>Invite guests</source>
      <translation>邀请客人</translation>
    </message>
    <message>
      <source>Invite the others</source>
      <translation>邀请其他人</translation>
    </message>
    <message>
      <source>Invite…</source>
      <translation>邀请…</translation>
    </message>
    <message>
      <source>It brings a marble into your target.</source>
      <translation>这步把一枚棋子送进目标区。</translation>
    </message>
    <message>
      <source>It brings your last marble into your target.</source>
      <translation>这一步让你的最后一颗棋子进入目标。</translation>
    </message>
    <message>
      <source>It broke your own ladder.</source>
      <translation>这步拆掉了你自己的桥。</translation>
    </message>
    <message>
      <source>It builds a ladder for your next move.</source>
      <translation>这步为下一步搭桥。</translation>
    </message>
    <message>
      <source>It built a ladder for {name}.</source>
      <translation>这步给{name}搭了桥。</translation>
    </message>
    <message>
      <source>It came from {address}, which isn't on your home network.</source>
      <translation>它来自 {address}，不在你的家庭网络中。</translation>
    </message>
    <message>
      <source>It carries on two older programs: ChAmiChkrs for the Amiga, by Vidhyanath Rao, and CCJ, Chinese Checkers for Java.</source>
      <translation>它延续了两个早期程序：Vidhyanath Rao 为 Amiga 编写的 ChAmiChkrs，以及 CCJ（Chinese Checkers for Java）。</translation>
    </message>
    <message>
      <source>It counts as one of yours</source>
      <translation>算作你的棋子</translation>
    </message>
    <message>
      <source>It fetches a straggler.</source>
      <translation>这步带上掉队的棋子。</translation>
    </message>
    <message>
      <source>It is not your turn.</source>
      <translation>还没轮到你。</translation>
    </message>
    <message>
      <source>It left a straggler behind.</source>
      <translation>这步落下了掉队的棋子。</translation>
    </message>
    <message>
      <source>It makes room in your target.</source>
      <translation>这步在目标区里腾出位置。</translation>
    </message>
    <message numerus="yes">
      <source>It needs {count} more games.</source>
      <translation>
        <numerusform>还需要 {count} 局。</numerusform>
      </translation>
    </message>
    <message>
      <source>It strays from the middle, where the ladders are.</source>
      <translation>这一手偏离了中路，而梯子都在中路。</translation>
    </message>
    <message>
      <source>It takes a long chain while that is open.</source>
      <translation>这步趁路还通走一个长连跳。</translation>
    </message>
    <message>
      <source>It works on this network only, and without encryption.</source>
      <translation>仅在本网络中有效，且不加密。</translation>
    </message>
    <message>
      <source>Its hole needn't be filled</source>
      <translation>它的棋位不必填满</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>加入</translation>
    </message>
    <message>
      <source>Join a game</source>
      <translation>加入对局</translation>
    </message>
    <message>
      <source>Judges moves with the strongest level's search.</source>
      <translation>用最高难度的搜索来评判走法。</translation>
    </message>
    <message>
      <source>Jump on, or press Done to stop here.</source>
      <translation>继续跳，或按“完成”停在这里。</translation>
    </message>
    <message>
      <source>Jump over one of your marbles, towards your target.</source>
      <translation>跳过自己的一颗棋子，朝目标区前进。</translation>
    </message>
    <message>
      <source>Jumps in any direction, but no stopping in other corners.</source>
      <translation>可向任何方向跳，但不能停在其他角。</translation>
    </message>
    <message>
      <source>Jumps may go backwards</source>
      <translation>可以向后跳</translation>
    </message>
    <message>
      <source>Jumps may go forward or sideways, never back.</source>
      <translation>可以向前或向两侧跳，不能向后跳。</translation>
    </message>
    <message>
      <source>Jumps may go in any direction.</source>
      <translation>可以向任何方向跳。</translation>
    </message>
    <message>
      <source>Junior</source>
      <translation>儿童版</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>就这样走</translation>
    </message>
    <message>
      <source>Keep it as a side line</source>
      <translation>保留为变着</translation>
    </message>
    <message>
      <source>Keep it out</source>
      <translation>不允许</translation>
    </message>
    <message>
      <source>Keys: the arrows move the cursor, N goes to the next choice, Enter picks it, and Esc lets go.</source>
      <translation>按键：方向键移动光标，N 跳到下一个选项，回车选定，Esc 放下。</translation>
    </message>
    <message>
      <source>L&amp;anguage</source>
      <translation>语言(&amp;A)</translation>
    </message>
    <message>
      <source>Ladder</source>
      <translation>搭桥</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Large</source>
      <translation>大</translation>
    </message>
    <message>
      <source>Large, 121 holes</source>
      <translation>大，121 个孔</translation>
    </message>
    <message>
      <source>Largest</source>
      <translation>最大</translation>
    </message>
    <message>
      <source>Last move</source>
      <translation>最后一步</translation>
    </message>
    <message>
      <source>Latest games</source>
      <translation>最近的对局</translation>
    </message>
    <message>
      <source>Learn from mistakes</source>
      <translation>从失误中学习</translation>
    </message>
    <message>
      <source>Learn to play</source>
      <translation>学习玩法</translation>
    </message>
    <message>
      <source>Learn: {chapter}</source>
      <translation>学习：{chapter}</translation>
    </message>
    <message>
      <source>Leave gaps that a marble can jump into, and fill the far holes before the near ones.</source>
      <translation>留出能跳进去的空位，先填远处的洞，再填近处的。</translation>
    </message>
    <message>
      <source>Leaving ladders to the rival</source>
      <translation>给对手留梯子</translation>
    </message>
    <message>
      <source>Leaving stragglers</source>
      <translation>让棋子掉队</translation>
    </message>
    <message>
      <source>Left the book in round {round}</source>
      <translation>第 {round} 轮脱离开局库</translation>
    </message>
    <message>
      <source>Let &amp;browsers in</source>
      <translation>允许浏览器加入(&amp;B)</translation>
    </message>
    <message>
      <source>Let everyone finish</source>
      <translation>让大家都走完</translation>
    </message>
    <message>
      <source>Let the computer play meanwhile</source>
      <translation>先让电脑代下</translation>
    </message>
    <message>
      <source>Let the computer play {name}</source>
      <translation>让电脑下{name}</translation>
    </message>
    <message>
      <source>Let them see that</source>
      <translation>允许他们看到</translation>
    </message>
    <message>
      <source>Let {level} play</source>
      <translation>让 {level} 接手</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>级别</translation>
    </message>
    <message>
      <source>Level {number}</source>
      <translation>第 {number} 级</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Light blue</source>
      <translation>浅蓝方</translation>
    </message>
    <message>
      <source>Light up where a marble can go</source>
      <translation>高亮棋子能到的位置</translation>
    </message>
    <message>
      <source>Link…</source>
      <translation>链接…</translation>
    </message>
    <message>
      <source>Loading…</source>
      <translation>正在加载…</translation>
    </message>
    <message>
      <source>Long jumps</source>
      <translation>隔空跳</translation>
    </message>
    <message>
      <source>Long jumps are allowed.</source>
      <translation>允许长跳。</translation>
    </message>
    <message>
      <source>Long jumps over distant marbles</source>
      <translation>可隔空远跳</translation>
    </message>
    <message>
      <source>Long jumps over distant marbles, but no stopping in other corners.</source>
      <translation>可隔空远跳，但不能停在其他角。</translation>
    </message>
    <message>
      <source>Long jumps, no stopping in corners</source>
      <translation>长跳，不得停在其他角</translation>
    </message>
    <message>
      <source>Longest chain: {jumps}</source>
      <translation>最长连跳：{jumps}</translation>
    </message>
    <message>
      <source>Look for a chain of your partner's that lacks one rung, or a free hole.</source>
      <translation>看看队友哪条连跳还缺一个梯级或一个空洞。</translation>
    </message>
    <message>
      <source>Look for a chain that lacks one rung, and put a marble there.</source>
      <translation>找一条只缺一个梯级的连跳，把棋子放到那里。</translation>
    </message>
    <message>
      <source>Looking ahead, it gets your marbles across soonest.</source>
      <translation>往后算，这一步能让棋子最快到达对面。</translation>
    </message>
    <message>
      <source>Looking for a hint…</source>
      <translation>正在寻找提示…</translation>
    </message>
    <message>
      <source>Looking for the worst moments…</source>
      <translation>正在查找最差的几步…</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>负</translation>
    </message>
    <message>
      <source>Lost the lead in round {round}</source>
      <translation>第 {round} 轮失去领先</translation>
    </message>
    <message>
      <source>Magenta</source>
      <translation>品红方</translation>
    </message>
    <message>
      <source>Make a chain of three jumps. Click the marble, and then where it should end.</source>
      <translation>连跳三次。先点棋子，再点终点。</translation>
    </message>
    <message>
      <source>Make room at the edge of the target, so that each marble can jump in.</source>
      <translation>在目标区边缘腾出位置，让每颗棋子都能跳进去。</translation>
    </message>
    <message>
      <source>Make room in your target first, so that the others can jump in.</source>
      <translation>先在目标区里腾出位置，其他棋子才能跳进来。</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>手册</translation>
    </message>
    <message>
      <source>Marbles each</source>
      <translation>每方棋子数</translation>
    </message>
    <message>
      <source>Marbles may go anywhere, and the whole target must be filled.</source>
      <translation>棋子可去任何位置，且必须填满整个目标区。</translation>
    </message>
    <message>
      <source>Marbles may stop in other corners</source>
      <translation>棋子可停在其他角</translation>
    </message>
    <message>
      <source>Marbles stay in the target once there</source>
      <translation>棋子进入目标区后不得离开</translation>
    </message>
    <message>
      <source>Marbles with one free hole between them make a ladder. Here one rung is out of place. A quiet step puts it right, and then the ladder can be climbed.</source>
      <translation>每隔一个空洞放一颗棋子，就成了梯子。这里有一个梯级位置不对。先走一步把它摆正，就可以顺梯而上。</translation>
    </message>
    <message>
      <source>Master</source>
      <translation>大师</translation>
    </message>
    <message>
      <source>May ask for hints</source>
      <translation>可以请求提示</translation>
    </message>
    <message>
      <source>Messages</source>
      <translation>消息</translation>
    </message>
    <message>
      <source>Missing chains</source>
      <translation>漏看连跳</translation>
    </message>
    <message>
      <source>Mistake {number} of {count}</source>
      <translation>第 {number} 个失误，共 {count} 个</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>Most empty holes on each side: {count}.</source>
      <translation>每侧最多空孔数：{count}。</translation>
    </message>
    <message>
      <source>Most jumps</source>
      <translation>最多连跳</translation>
    </message>
    <message>
      <source>Most jumps in a chain: {count}.</source>
      <translation>一次连跳最多跳跃次数：{count}。</translation>
    </message>
    <message>
      <source>Move &amp;Now</source>
      <translation>立即走棋(&amp;N)</translation>
    </message>
    <message>
      <source>Move now</source>
      <translation>立即走棋</translation>
    </message>
    <message>
      <source>Move to the seat of {name}</source>
      <translation>换到{name}的座位</translation>
    </message>
    <message>
      <source>Move your last marble, while there are still marbles for it to jump over.</source>
      <translation>趁还有棋子可跳，先走最后面的那颗。</translation>
    </message>
    <message>
      <source>Move {number}: {name}</source>
      <translation>第 {number} 步：{name}</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>棋谱</translation>
    </message>
    <message>
      <source>Moves left: {count}.</source>
      <translation>还剩 {count} 手。</translation>
    </message>
    <message>
      <source>Moves, review and messages</source>
      <translation>棋谱、复盘和消息</translation>
    </message>
    <message>
      <source>Moving backwards</source>
      <translation>往回走</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名字</translation>
    </message>
    <message>
      <source>Name of seat {number}</source>
      <translation>{number} 号位的名字</translation>
    </message>
    <message>
      <source>Name, hand over, or resign</source>
      <translation>命名、交给电脑或认输</translation>
    </message>
    <message>
      <source>Name…</source>
      <translation>名字…</translation>
    </message>
    <message>
      <source>Near the end, count moves and not steps. A move inside your target is worth it if it lets another marble jump in.</source>
      <translation>快结束时要数手数，而不是步数。在目标区里走一手，如果能让另一颗棋子跳进来，就值得。</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>网络</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一个</translation>
    </message>
    <message>
      <source>Next move</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Next puzzle</source>
      <translation>下一题</translation>
    </message>
    <message>
      <source>No backward jumps, and no stopping in other corners.</source>
      <translation>不能向后跳，也不能停在其他角。</translation>
    </message>
    <message>
      <source>No browser can open this table.</source>
      <translation>浏览器无法打开这张棋桌。</translation>
    </message>
    <message>
      <source>No clock</source>
      <translation>不计时</translation>
    </message>
    <message>
      <source>No computer player is available. Switch one on in Game ▸ Plugins.</source>
      <translation>没有可用的电脑棋手。请在“游戏 ▸ 插件”中启用。</translation>
    </message>
    <message>
      <source>No finished games yet. Pick this name in Setup, and play.</source>
      <translation>还没有下完的对局。在设置中选这个名字，然后开始吧。</translation>
    </message>
    <message>
      <source>No jumping back</source>
      <translation>不得回跳</translation>
    </message>
    <message>
      <source>No limit</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>No mistakes were found. Well played!</source>
      <translation>没有发现失误。下得好！</translation>
    </message>
    <message>
      <source>No plugin offers {variant} like this, so the game keeps its own rules.</source>
      <translation>没有插件提供同样的 {variant}，因此本局沿用自带的规则。</translation>
    </message>
    <message>
      <source>No plugin that can analyse this game is switched on.</source>
      <translation>没有启用能分析本局的插件。</translation>
    </message>
    <message>
      <source>No step or chain of jumps leads there.</source>
      <translation>平移或连跳都到不了那里。</translation>
    </message>
    <message>
      <source>No stopping in corners</source>
      <translation>不得停在其他角</translation>
    </message>
    <message>
      <source>No table has that invitation: check it, or ask for a new one.</source>
      <translation>没有棋桌对应这个邀请码：请核对，或重新索取。</translation>
    </message>
    <message>
      <source>No variant is available.</source>
      <translation>没有可用的变体。</translation>
    </message>
    <message>
      <source>No variant is available. Switch one on in Game ▸ Plugins.</source>
      <translation>没有可用的变体。请在“游戏 ▸ 插件”中启用。</translation>
    </message>
    <message>
      <source>Nobody else can finish in this round.</source>
      <translation>本轮没有其他人还能完成。</translation>
    </message>
    <message>
      <source>Nobody got any closer for long, so the marbles in the target decide.</source>
      <translation>很久没有人前进，因此按目标内的棋子数定胜负。</translation>
    </message>
    <message>
      <source>Nobody got any closer in {count} rounds, so the marbles in the target decide.</source>
      <translation>{count} 轮内无人取得进展，按目标区内的棋子数定胜负。</translation>
    </message>
    <message>
      <source>Nobody starts in their target, which is an advantage.</source>
      <translation>该方的目标区没有人起步，这是一个优势。</translation>
    </message>
    <message>
      <source>Nobody wins.</source>
      <translation>无人获胜。</translation>
    </message>
    <message>
      <source>Nodes a move, in place of a time; 0 for no limit</source>
      <translation>每步的节点数（代替时间）；0 表示不限</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>暂无</translation>
    </message>
    <message>
      <source>None: host on this computer</source>
      <translation>留空：在本机开房间</translation>
    </message>
    <message>
      <source>Not building ladders</source>
      <translation>不搭梯</translation>
    </message>
    <message>
      <source>Not everyone is here</source>
      <translation>人还没到齐</translation>
    </message>
    <message>
      <source>Not everything is saved yet</source>
      <translation>还有内容尚未保存</translation>
    </message>
    <message>
      <source>Not everything is saved: {cause}</source>
      <translation>有内容未能保存：{cause}</translation>
    </message>
    <message>
      <source>Not loaded: {names}. See Game ▸ Plugins.</source>
      <translation>未能加载：{names}。请查看“游戏 ▸ 插件”。</translation>
    </message>
    <message>
      <source>Not quite</source>
      <translation>还差一点</translation>
    </message>
    <message>
      <source>Not sent yet: {text}</source>
      <translation>尚未发出：{text}</translation>
    </message>
    <message>
      <source>Not using others' marbles</source>
      <translation>不借用别人的棋子</translation>
    </message>
    <message>
      <source>Nothing was saved: {cause}</source>
      <translation>未保存：{cause}</translation>
    </message>
    <message>
      <source>Novice</source>
      <translation>新手</translation>
    </message>
    <message>
      <source>Now click where it should go.</source>
      <translation>现在点击它要去的位置。</translation>
    </message>
    <message>
      <source>Now tap where it should go.</source>
      <translation>再点它要去的位置。</translation>
    </message>
    <message>
      <source>Offers</source>
      <translation>提供</translation>
    </message>
    <message>
      <source>On a phone, or in a browser</source>
      <translation>在手机或浏览器中</translation>
    </message>
    <message>
      <source>One colour each</source>
      <translation>每人一色</translation>
    </message>
    <message>
      <source>One moment: the board is catching up.</source>
      <translation>请稍等：棋盘还在播放。</translation>
    </message>
    <message>
      <source>One moment…</source>
      <translation>请稍候…</translation>
    </message>
    <message>
      <source>Online guest</source>
      <translation>联机访客</translation>
    </message>
    <message>
      <source>Only a level can play a guest's seat.</source>
      <translation>客人的座位只能交给内置级别来下。</translation>
    </message>
    <message>
      <source>Only the host can do that.</source>
      <translation>只有房主能这样做。</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open &amp;Recent</source>
      <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
      <source>Open board</source>
      <translation>开放棋盘</translation>
    </message>
    <message>
      <source>Open folder</source>
      <translation>打开文件夹</translation>
    </message>
    <message>
      <source>Open the moves up to there ({count})</source>
      <translation>打开此前的 {count} 步</translation>
    </message>
    <message>
      <source>Open to browsers, unencrypted</source>
      <translation>已向浏览器开放，未加密</translation>
    </message>
    <message>
      <source>Opening book</source>
      <translation>开局库</translation>
    </message>
    <message>
      <source>Opening: {name}</source>
      <translation>开局：{name}</translation>
    </message>
    <message>
      <source>Openings</source>
      <translation>开局</translation>
    </message>
    <message>
      <source>Options for {name}</source>
      <translation>{name}的选项</translation>
    </message>
    <message>
      <source>Options of seat {number}</source>
      <translation>{number} 号位的选项</translation>
    </message>
    <message>
      <source>Or jump over a marble.</source>
      <translation>或跳过一颗棋子。</translation>
    </message>
    <message>
      <source>Or jump over marbles, again and again.</source>
      <translation>或跳过棋子，可以连跳。</translation>
    </message>
    <message>
      <source>Or stay as you are, and watch.</source>
      <translation>也可以不入座，只观战。</translation>
    </message>
    <message>
      <source>Orange</source>
      <translation>橙方</translation>
    </message>
    <message>
      <source>Our rules</source>
      <translation>我们的规则</translation>
    </message>
    <message>
      <source>Overlooking the partner</source>
      <translation>忽略队友</translation>
    </message>
    <message>
      <source>P&amp;lugins…</source>
      <translation>插件(&amp;L)…</translation>
    </message>
    <message>
      <source>Packing the target</source>
      <translation>填满目标区</translation>
    </message>
    <message>
      <source>Packing the target badly</source>
      <translation>目标区填得不好</translation>
    </message>
    <message>
      <source>Partners sit opposite each other, and win only when both have arrived. Your ladder is theirs too, so look at what your move gives your partner.</source>
      <translation>队友面对面坐，两人都到达才算赢。你的梯子也是队友的梯子，所以要看看你这一手能给队友什么。</translation>
    </message>
    <message>
      <source>Pas&amp;te Position</source>
      <translation>粘贴局面(&amp;T)</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>不走</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>People</source>
      <translation>棋手</translation>
    </message>
    <message>
      <source>Place {place}</source>
      <translation>第 {place} 名</translation>
    </message>
    <message>
      <source>Plain</source>
      <translation>简洁</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>再来一局</translation>
    </message>
    <message>
      <source>Play against {level}</source>
      <translation>与{level}对弈</translation>
    </message>
    <message>
      <source>Play against {level}, and bring all your marbles into your target in {moves} moves.</source>
      <translation>与{level}对弈，用 {moves} 手把所有棋子送进目标区。</translation>
    </message>
    <message>
      <source>Play against {level}, and gain {steps} steps in {moves} moves.</source>
      <translation>与{level}对弈，用 {moves} 手前进 {steps} 步。</translation>
    </message>
    <message>
      <source>Play against {level}. Finish in {moves} moves, and don't let your rival finish first.</source>
      <translation>与{level}对弈。在 {moves} 手内完成，别让对手先到。</translation>
    </message>
    <message>
      <source>Play all seats here</source>
      <translation>所有座位都在本机下</translation>
    </message>
    <message>
      <source>Play among five of {level}</source>
      <translation>与五个{level}对弈</translation>
    </message>
    <message>
      <source>Play among five of {level}, and gain {steps} steps in {moves} moves.</source>
      <translation>与五位{level}同桌，用 {moves} 手前进 {steps} 步。</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>继续下</translation>
    </message>
    <message>
      <source>Play on for places</source>
      <translation>继续争夺名次</translation>
    </message>
    <message>
      <source>Play on from here</source>
      <translation>从这里继续下</translation>
    </message>
    <message>
      <source>Play on from this move</source>
      <translation>从这一步继续下</translation>
    </message>
    <message>
      <source>Play the better move</source>
      <translation>演示更好的走法</translation>
    </message>
    <message>
      <source>Play {name}</source>
      <translation>执{name}</translation>
    </message>
    <message>
      <source>Played against {names}</source>
      <translation>对阵{names}</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>棋手</translation>
    </message>
    <message>
      <source>Players: {counts}. Click a hole to close it, or to open it again.</source>
      <translation>人数：{counts}。点击棋孔可将其关闭或重新打开。</translation>
    </message>
    <message>
      <source>Playing from another computer: {names}.</source>
      <translation>在其他电脑上下棋的：{names}。</translation>
    </message>
    <message>
      <source>Plays any legal move, by lot.</source>
      <translation>随机走一步合法的棋。</translation>
    </message>
    <message>
      <source>Plays on the clock</source>
      <translation>计时</translation>
    </message>
    <message>
      <source>Plugin</source>
      <translation>插件</translation>
    </message>
    <message>
      <source>Plugins</source>
      <translation>插件</translation>
    </message>
    <message>
      <source>Plugins folder</source>
      <translation>插件文件夹</translation>
    </message>
    <message>
      <source>Plugins run in a process of their own, which guards your game against their bugs, not against malice: a plugin is a program with all your rights. Add only those you trust.</source>
      <translation>插件在独立进程中运行，这能防止其错误破坏对局，但防不了恶意行为：插件是拥有你全部权限的程序。请只添加你信任的插件。</translation>
    </message>
    <message>
      <source>Previous move</source>
      <translation>上一步</translation>
    </message>
    <message>
      <source>Progress of the rating</source>
      <translation>评级进度</translation>
    </message>
    <message>
      <source>Progress of the review</source>
      <translation>复盘进度</translation>
    </message>
    <message>
      <source>Progress of {name}</source>
      <translation>{name}的进度</translation>
    </message>
    <message>
      <source>Promote</source>
      <translation>设为主线</translation>
    </message>
    <message>
      <source>Pu&amp;zzles</source>
      <translation>棋题(&amp;Z)</translation>
    </message>
    <message>
      <source>Purple</source>
      <translation>紫方</translation>
    </message>
    <message>
      <source>Puzzle of the day</source>
      <translation>每日一题</translation>
    </message>
    <message>
      <source>Puzzle rating: {rating}</source>
      <translation>解题等级分：{rating}</translation>
    </message>
    <message>
      <source>Puzzle {number}</source>
      <translation>第 {number} 题</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>棋题</translation>
    </message>
    <message>
      <source>Puzzles solved</source>
      <translation>已解棋题</translation>
    </message>
    <message>
      <source>Quit anyway</source>
      <translation>仍然退出</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>Rate</source>
      <translation>评级</translation>
    </message>
    <message>
      <source>Rated game</source>
      <translation>定级对局</translation>
    </message>
    <message>
      <source>Rating: {rating}</source>
      <translation>等级分：{rating}</translation>
    </message>
    <message>
      <source>Re&amp;play</source>
      <translation>回放(&amp;P)</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>红方</translation>
    </message>
    <message>
      <source>Red can spoil that chain: by filling a hole where it lands, or by taking away a rung. A step that your rival loses is nearly as good as one that you gain.</source>
      <translation>红方可以破坏这条连跳：占住它的落点，或者撤走一个梯级。对手少走一步，几乎等于你多走一步。</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Redo O&amp;ne Move</source>
      <translation>前进一步(&amp;N)</translation>
    </message>
    <message>
      <source>Reload</source>
      <translation>重新加载</translation>
    </message>
    <message>
      <source>Remove engine</source>
      <translation>移除引擎</translation>
    </message>
    <message>
      <source>Remove from the table</source>
      <translation>移出棋桌</translation>
    </message>
    <message>
      <source>Rename or merge…</source>
      <translation>改名或合并…</translation>
    </message>
    <message>
      <source>Replace it</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Resign</source>
      <translation>认输</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>战绩</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>继续对局</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>复盘</translation>
    </message>
    <message>
      <source>Review this game</source>
      <translation>复盘本局</translation>
    </message>
    <message>
      <source>Round {round}. Choose a move. A number says how many moves it loses.</source>
      <translation>第 {round} 轮。选一种走法。数字表示它会损失几手。</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Rules: {variant}</source>
      <translation>规则：{variant}</translation>
    </message>
    <message>
      <source>Runs ahead with a few marbles, and sees only a short chain now and then.</source>
      <translation>只顾带着几枚棋子往前冲，偶尔才看到短的连跳。</translation>
    </message>
    <message>
      <source>S&amp;tep</source>
      <translation>单步(&amp;T)</translation>
    </message>
    <message>
      <source>S&amp;ymbols on Marbles</source>
      <translation>在棋子上显示符号(&amp;Y)</translation>
    </message>
    <message>
      <source>Sav&amp;e</source>
      <translation>保存(&amp;E)</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save &amp;As…</source>
      <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
      <source>Save under another name…</source>
      <translation>另存为其他名称…</translation>
    </message>
    <message>
      <source>Saved as {name}.</source>
      <translation>已保存为 {name}。</translation>
    </message>
    <message>
      <source>Saved games</source>
      <translation>已保存的对局</translation>
    </message>
    <message>
      <source>Say something</source>
      <translation>说点什么</translation>
    </message>
    <message>
      <source>Scan this with a phone's camera, or send the link.</source>
      <translation>用手机相机扫码，或发送链接。</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Search names, levels, variants and dates</source>
      <translation>搜索名字、难度、变体和日期</translation>
    </message>
    <message>
      <source>Searches ahead on a hand-made distance score.</source>
      <translation>用固定的距离公式向前搜索。</translation>
    </message>
    <message>
      <source>Seat</source>
      <translation>座位</translation>
    </message>
    <message>
      <source>Seat {number}</source>
      <translation>{number} 号座位</translation>
    </message>
    <message>
      <source>See the board</source>
      <translation>查看棋盘</translation>
    </message>
    <message>
      <source>See what follows.</source>
      <translation>看看接下来会怎样。</translation>
    </message>
    <message>
      <source>See who led, where moves were lost, and what would have been better.</source>
      <translation>看看谁曾领先、哪里亏了步数、怎样走更好。</translation>
    </message>
    <message>
      <source>Selected. Destinations: {count}</source>
      <translation>已选中。可去位置：{count}</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>发送</translation>
    </message>
    <message>
      <source>Server</source>
      <translation>服务器</translation>
    </message>
    <message>
      <source>Server's key</source>
      <translation>服务器密钥</translation>
    </message>
    <message>
      <source>Setup</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Shared</source>
      <translation>平</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>看答案</translation>
    </message>
    <message>
      <source>Show the move</source>
      <translation>显示走法</translation>
    </message>
    <message>
      <source>Show the side panel</source>
      <translation>显示侧栏</translation>
    </message>
    <message>
      <source>Side Pan&amp;el</source>
      <translation>侧栏(&amp;E)</translation>
    </message>
    <message>
      <source>Sides</source>
      <translation>分队</translation>
    </message>
    <message>
      <source>Sidewinder</source>
      <translation>响尾蛇</translation>
    </message>
    <message>
      <source>Sit this one out</source>
      <translation>这局不下</translation>
    </message>
    <message>
      <source>Six players</source>
      <translation>六人</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>Skipped: its name is that of a test.</source>
      <translation>已跳过：文件名像是测试。</translation>
    </message>
    <message>
      <source>Small, 73 holes</source>
      <translation>小，73 个孔</translation>
    </message>
    <message>
      <source>So fetch it while the ladder still stands. When two moves are about as long, move the marble that is further back.</source>
      <translation>所以趁梯子还在就把它接过来。两种走法差不多远时，走靠后的那颗。</translation>
    </message>
    <message>
      <source>Solitaire</source>
      <translation>单人挑战</translation>
    </message>
    <message>
      <source>Someone</source>
      <translation>某人</translation>
    </message>
    <message>
      <source>Someone at this table has that name already.</source>
      <translation>这张棋桌上已经有人叫这个名字。</translation>
    </message>
    <message>
      <source>Someone beside you can take one.</source>
      <translation>你身边的人也可以入座。</translation>
    </message>
    <message>
      <source>Something went wrong, and your last moves are not saved. Try Save As.</source>
      <translation>出错了，最后几步尚未保存。请试试“另存为”。</translation>
    </message>
    <message>
      <source>Something went wrong. If you restart, Resume brings your game back.</source>
      <translation>出了点问题。重新启动后，点“继续对局”即可恢复。</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>声音</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Stand Up and Watch</source>
      <translation>离座观战</translation>
    </message>
    <message>
      <source>Stand up</source>
      <translation>离座</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开局</translation>
    </message>
    <message>
      <source>Started with --no-plugins: only the bundled ones are loaded.</source>
      <translation>以 --no-plugins 启动：只加载了内置插件。</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>单步</translation>
    </message>
    <message>
      <source>Step to the next hole.</source>
      <translation>走到相邻的孔。</translation>
    </message>
    <message>
      <source>Step towards the middle, so that the marbles at the back can jump out after it.</source>
      <translation>朝中路走，让后面的棋子能跟着跳出来。</translation>
    </message>
    <message>
      <source>Step your last marble into your target. Click the marble, and then the free hole.</source>
      <translation>把最后一颗棋子走进目标区。先点棋子，再点空洞。</translation>
    </message>
    <message>
      <source>Stepping it outwards is the sidewinder. It is well known, but it leads away from the middle, and is about one move slower.</source>
      <translation>向外走一步叫“响尾蛇”。它很有名，但偏离中路，大约慢一手。</translation>
    </message>
    <message>
      <source>Steps gained that way: {gain}. You need {best}.</source>
      <translation>这样只前进 {gain} 步，需要 {best} 步。</translation>
    </message>
    <message>
      <source>Steps gained: {count}.</source>
      <translation>已前进 {count} 步。</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stragglers</source>
      <translation>掉队的棋子</translation>
    </message>
    <message>
      <source>Strategy to rate</source>
      <translation>要评级的策略</translation>
    </message>
    <message>
      <source>Strength of the computer</source>
      <translation>电脑的棋力</translation>
    </message>
    <message>
      <source>Super</source>
      <translation>超级</translation>
    </message>
    <message>
      <source>Swapping</source>
      <translation>换位</translation>
    </message>
    <message>
      <source>Switched off</source>
      <translation>已关闭</translation>
    </message>
    <message>
      <source>Symbols on the marbles</source>
      <translation>在棋子上显示符号</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>棋桌</translation>
    </message>
    <message>
      <source>Take a seat</source>
      <translation>入座</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>悔棋</translation>
    </message>
    <message>
      <source>Take back the later moves?</source>
      <translation>要撤回之后的着法吗？</translation>
    </message>
    <message>
      <source>Take it back and show me</source>
      <translation>悔棋并告诉我</translation>
    </message>
    <message>
      <source>Take the seat back</source>
      <translation>收回座位</translation>
    </message>
    <message>
      <source>Take the seat myself</source>
      <translation>我自己来下</translation>
    </message>
    <message>
      <source>Takes the move that gains most, and looks no further.</source>
      <translation>只走眼前前进最多的一步。</translation>
    </message>
    <message>
      <source>Tap a marble and then where it should go, or each landing. Or drag it.</source>
      <translation>先点棋子，再点终点或每个落点；也可以直接拖动。</translation>
    </message>
    <message>
      <source>Tap one of your marbles.</source>
      <translation>点一颗你的棋子。</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>Te&amp;xt Size</source>
      <translation>文字大小(&amp;X)</translation>
    </message>
    <message>
      <source>Team {letter}</source>
      <translation>{letter} 队</translation>
    </message>
    <message>
      <source>Teams of three</source>
      <translation>三人一队</translation>
    </message>
    <message>
      <source>That address leads on to another one: ask for the host's own.</source>
      <translation>该地址会转到另一个地址：请向主机方索取其本身的地址。</translation>
    </message>
    <message>
      <source>That can't be pasted: {cause}</source>
      <translation>无法粘贴：{cause}</translation>
    </message>
    <message>
      <source>That chain has more jumps than this variant allows.</source>
      <translation>连跳次数超过了本变体的上限。</translation>
    </message>
    <message>
      <source>That ends the game for {names} too.</source>
      <translation>{names}的对局也会随之结束。</translation>
    </message>
    <message>
      <source>That game didn't begin</source>
      <translation>那一局没有开始</translation>
    </message>
    <message>
      <source>That hole is taken.</source>
      <translation>那个孔已有棋子。</translation>
    </message>
    <message>
      <source>That is no invitation: one looks like 192.168.1.20/KXQ7M-2PDAB-7TQ4-XM2Z-RAKD-6WBP.</source>
      <translation>这不是邀请码：邀请码形如 192.168.1.20/KXQ7M-2PDAB-7TQ4-XM2Z-RAKD-6WBP。</translation>
    </message>
    <message>
      <source>That is no server's address: one looks like wss://example.org:7121.</source>
      <translation>这不是服务器地址：地址形如 wss://example.org:7121。</translation>
    </message>
    <message>
      <source>That is {cost} than the best.</source>
      <translation>这步比最佳走法{cost}。</translation>
    </message>
    <message>
      <source>That isn't possible now.</source>
      <translation>现在不能这样做。</translation>
    </message>
    <message>
      <source>That isn't possible while others have a seat.</source>
      <translation>有其他人入座时不能这样做。</translation>
    </message>
    <message>
      <source>That isn't your seat.</source>
      <translation>那不是你的座位。</translation>
    </message>
    <message>
      <source>That jump is longer than this variant allows.</source>
      <translation>跳跃距离超过了本变体的上限。</translation>
    </message>
    <message numerus="yes">
      <source>That leaves {count} marbles outside.</source>
      <translation>
        <numerusform>这样还有 {count} 颗棋子在外面。</numerusform>
      </translation>
    </message>
    <message>
      <source>That link is for a browser. Ask the host for the invitation to the app.</source>
      <translation>这个链接是给浏览器用的。请向房主索取应用的邀请码。</translation>
    </message>
    <message>
      <source>That marble belongs to another player.</source>
      <translation>那是别人的棋子。</translation>
    </message>
    <message>
      <source>That marble has nowhere to go.</source>
      <translation>这颗棋子无路可走。</translation>
    </message>
    <message>
      <source>That message can't be read.</source>
      <translation>无法读取该消息。</translation>
    </message>
    <message>
      <source>That moment has passed.</source>
      <translation>时机已过。</translation>
    </message>
    <message>
      <source>That seat is taken.</source>
      <translation>那个座位已有人。</translation>
    </message>
    <message>
      <source>That went backwards. Your target is over there, ringed in your colour.</source>
      <translation>走反了。你的目标区在那边，用你的颜色圈着。</translation>
    </message>
    <message>
      <source>That would leave nobody a place to play.</source>
      <translation>这样就没有位置可以下棋了。</translation>
    </message>
    <message>
      <source>The Diamond Game of Japan and Korea: ten marbles on a small star.</source>
      <translation>日本和韩国的钻石跳棋：小棋盘上每方十颗棋子。</translation>
    </message>
    <message>
      <source>The German and Chinese texts are model-translated.</source>
      <translation>德文和中文文本由模型翻译。</translation>
    </message>
    <message>
      <source>The analysis has failed: {cause}</source>
      <translation>分析失败：{cause}</translation>
    </message>
    <message>
      <source>The best possible is {count}.</source>
      <translation>理论最佳为 {count} 步。</translation>
    </message>
    <message>
      <source>The better move builds a ladder for the next turn.</source>
      <translation>更好的走法为下一步搭了桥。</translation>
    </message>
    <message>
      <source>The better move gets your marbles out of their home faster.</source>
      <translation>更好的走法能让棋子更快出门。</translation>
    </message>
    <message>
      <source>The better move gives your partner {name} a ladder.</source>
      <translation>更好的走法能给队友{name}搭梯。</translation>
    </message>
    <message>
      <source>The better move leads to a long chain a little later.</source>
      <translation>更好的走法稍后会带来一条长连跳。</translation>
    </message>
    <message>
      <source>The better move leaves your marbles better placed for what follows.</source>
      <translation>更好的走法让棋子的位置更利于后续。</translation>
    </message>
    <message>
      <source>The book ends here.</source>
      <translation>开局库到此为止。</translation>
    </message>
    <message>
      <source>The closed holes cut a player off from their target. Open a way through.</source>
      <translation>关闭的棋位挡住了通往目标区的路。请打开一条通道。</translation>
    </message>
    <message>
      <source>The coach speaks up after a costly move</source>
      <translation>走了吃亏的一步后教练会提醒</translation>
    </message>
    <message>
      <source>The computer moves for {name}</source>
      <translation>电脑替{name}走棋</translation>
    </message>
    <message>
      <source>The connection is lost</source>
      <translation>连接已断开</translation>
    </message>
    <message>
      <source>The engine is getting ready</source>
      <translation>引擎正在准备</translation>
    </message>
    <message>
      <source>The fast game: long jumps over distant marbles.</source>
      <translation>快速玩法：可以隔空远跳。</translation>
    </message>
    <message>
      <source>The full table and partners</source>
      <translation>满桌与队友</translation>
    </message>
    <message>
      <source>The game ends only when your last marble has arrived. A marble that was left behind has nothing to jump over, and has to walk every step.</source>
      <translation>最后一颗棋子到达，才算走完。掉队的棋子没有子可跳，只能一步一步走。</translation>
    </message>
    <message>
      <source>The game goes on.</source>
      <translation>对局继续。</translation>
    </message>
    <message>
      <source>The game is over.</source>
      <translation>对局已结束。</translation>
    </message>
    <message>
      <source>The game is paused</source>
      <translation>对局已暂停</translation>
    </message>
    <message>
      <source>The game stays over</source>
      <translation>对局就此结束</translation>
    </message>
    <message>
      <source>The game took {length}.</source>
      <translation>这局下了 {length}。</translation>
    </message>
    <message>
      <source>The game waits until every seat is taken.</source>
      <translation>所有座位坐满后对局才会进行。</translation>
    </message>
    <message>
      <source>The greatest depth of a search; 0 for no limit</source>
      <translation>最大搜索深度；0 表示不限</translation>
    </message>
    <message>
      <source>The host</source>
      <translation>房主</translation>
    </message>
    <message>
      <source>The host can't be reached: check the invitation and the network.</source>
      <translation>连不上房主：请检查邀请码和网络。</translation>
    </message>
    <message>
      <source>The host has closed the table.</source>
      <translation>房主已关闭棋桌。</translation>
    </message>
    <message>
      <source>The host has left the board for a moment</source>
      <translation>房主暂时离开了棋盘</translation>
    </message>
    <message>
      <source>The host has paused the game.</source>
      <translation>房主暂停了对局。</translation>
    </message>
    <message>
      <source>The host has removed you from the table.</source>
      <translation>房主已将你移出棋桌。</translation>
    </message>
    <message>
      <source>The host has switched hints off.</source>
      <translation>主持人已关闭提示。</translation>
    </message>
    <message>
      <source>The host is setting up the next game</source>
      <translation>房主正在设置下一局</translation>
    </message>
    <message>
      <source>The host runs another version of QtCheckers: update the older one.</source>
      <translation>房主的 QtCheckers 版本不同：请更新较旧的一方。</translation>
    </message>
    <message>
      <source>The host sent something against the rules, so you have left the table.</source>
      <translation>房主发来了违反规则的内容，你已离开棋桌。</translation>
    </message>
    <message>
      <source>The host's certificate can't be verified.</source>
      <translation>无法验证房主的证书。</translation>
    </message>
    <message>
      <source>The house rule</source>
      <translation>自定规则</translation>
    </message>
    <message>
      <source>The house rule of {name} has failed</source>
      <translation>{name} 的自定规则出错了</translation>
    </message>
    <message>
      <source>The last round is played out, and all who finish in it win.</source>
      <translation>最后一轮要下完，在该轮完成的都算获胜。</translation>
    </message>
    <message>
      <source>The link as a QR code</source>
      <translation>链接的二维码</translation>
    </message>
    <message>
      <source>The longest chains come when the two armies meet. They mix both colours, and they last only one turn, so look again after each of your rival's moves.</source>
      <translation>两军相遇时连跳最长。它会用到两种颜色的棋子，而且转瞬即逝，所以对手每走一手都要重新看。</translation>
    </message>
    <message>
      <source>The longest move isn't always the best. This one gains most now, but it leaves little for the next turn.</source>
      <translation>最远的一手不一定最好。这一手眼下前进最多，却没给下一手留下什么。</translation>
    </message>
    <message>
      <source>The main line is saved. ChAmiChkrs's format leaves out {things}.</source>
      <translation>主线已保存。ChAmiChkrs 的格式不包含{things}。</translation>
    </message>
    <message>
      <source>The move stays</source>
      <translation>这步棋保留</translation>
    </message>
    <message>
      <source>The move that led here</source>
      <translation>上一手</translation>
    </message>
    <message>
      <source>The moves</source>
      <translation>走法</translation>
    </message>
    <message>
      <source>The player opposite is your partner. Find the move that helps your side most.</source>
      <translation>对面是你的队友。找出对你们一方最有利的一手。</translation>
    </message>
    <message>
      <source>The proxy that https_proxy names can't be used: check that setting.</source>
      <translation>https_proxy 指定的代理无法使用：请检查该设置。</translation>
    </message>
    <message>
      <source>The rules are now: {variant}.</source>
      <translation>规则已改为：{variant}。</translation>
    </message>
    <message>
      <source>The server can't read this table. Its operator's log says why.</source>
      <translation>服务器无法读取这张棋桌，原因见其日志。</translation>
    </message>
    <message>
      <source>The server is full: try again later.</source>
      <translation>服务器已满：请稍后再试。</translation>
    </message>
    <message>
      <source>The step of the ladder</source>
      <translation>级别</translation>
    </message>
    <message>
      <source>The table is full, so you are watching.</source>
      <translation>棋桌已满，你正在观战。</translation>
    </message>
    <message>
      <source>The table is full.</source>
      <translation>棋桌已满。</translation>
    </message>
    <message>
      <source>The table stays open.</source>
      <translation>棋桌仍然开着。</translation>
    </message>
    <message>
      <source>The usual game: short jumps in any direction.</source>
      <translation>常见玩法：可向任何方向跳过相邻棋子。</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>There have been too many tries: wait a minute.</source>
      <translation>尝试次数过多：请等一分钟。</translation>
    </message>
    <message>
      <source>There is a variant of that name already.</source>
      <translation>已有同名的变体。</translation>
    </message>
    <message>
      <source>There is no marble to jump over.</source>
      <translation>没有可以跳过的棋子。</translation>
    </message>
    <message>
      <source>There is no marble to move there.</source>
      <translation>那里没有棋子。</translation>
    </message>
    <message>
      <source>There is no move to go to.</source>
      <translation>没有可以前往的一步。</translation>
    </message>
    <message>
      <source>There is no rematch for now</source>
      <translation>暂时不再来一局</translation>
    </message>
    <message>
      <source>Thinking time</source>
      <translation>思考时间</translation>
    </message>
    <message>
      <source>This computer is on no network. The invitation appears as soon as it is.</source>
      <translation>这台电脑没有联网。联网后邀请码会立即出现。</translation>
    </message>
    <message>
      <source>This game can be reviewed once it is over.</source>
      <translation>本局结束后才能复盘。</translation>
    </message>
    <message>
      <source>This game can't be reviewed: it went from one house rule in code to another.</source>
      <translation>无法复盘：这局棋中途从一条代码规则换成了另一条。</translation>
    </message>
    <message>
      <source>This game can't be reviewed: the plugin with its house rule is missing or off.</source>
      <translation>无法复盘：提供本局自定规则的插件缺失或已关闭。</translation>
    </message>
    <message>
      <source>This game doesn't allow that.</source>
      <translation>本局不允许这样做。</translation>
    </message>
    <message>
      <source>This game is over. Take back its end, and change its result?</source>
      <translation>这局已经结束。要撤回结局并改变结果吗？</translation>
    </message>
    <message>
      <source>This game is too long for a table.</source>
      <translation>本局太长，无法在棋桌上进行。</translation>
    </message>
    <message>
      <source>This game needs the plugin {name}</source>
      <translation>此对局需要插件 {name}</translation>
    </message>
    <message>
      <source>This goes on as a new game. The one in the library stays as it is.</source>
      <translation>将作为新的一局继续，对局库中的那一局保持不变。</translation>
    </message>
    <message>
      <source>This invitation is for the QtCheckers app. For a browser, ask the host for the link or the QR code.</source>
      <translation>此邀请码用于 QtCheckers 应用。用浏览器请向房主索取链接或二维码。</translation>
    </message>
    <message>
      <source>This is the last round</source>
      <translation>这是最后一轮</translation>
    </message>
    <message>
      <source>This move gains less, but it prepares a long chain. Always ask what you can do in your next turn. Stay near the middle line, where the ladders are.</source>
      <translation>这一手前进较少，却准备了一条长连跳。总要想想下一手能做什么。靠近中线走，梯子都在那里。</translation>
    </message>
    <message>
      <source>This server takes a key to open a table, and that isn't it.</source>
      <translation>在此服务器开桌需要密钥，而这个密钥不对。</translation>
    </message>
    <message>
      <source>This table only lets in devices on the host's own network. Join the host's Wi-Fi, or ask the host to let your network in, and then load this page again.</source>
      <translation>这张棋桌只接受房主网络内的设备。请连上房主的 Wi-Fi，或请房主允许你的网络，然后重新加载此页。</translation>
    </message>
    <message>
      <source>This variant has no backward jumps.</source>
      <translation>本变体不能向后跳。</translation>
    </message>
    <message>
      <source>Threads; 0 for all cores but one</source>
      <translation>线程数；0 表示只留出一个核心</translation>
    </message>
    <message>
      <source>Three colours each</source>
      <translation>每人三色</translation>
    </message>
    <message>
      <source>Tied with {names}</source>
      <translation>与{names}战平</translation>
    </message>
    <message>
      <source>Tiny, 37 holes</source>
      <translation>迷你，37 个孔</translation>
    </message>
    <message>
      <source>Too many messages came too fast.</source>
      <translation>消息发得太多太快。</translation>
    </message>
    <message>
      <source>Took the lead in round {round}</source>
      <translation>第 {round} 轮取得领先</translation>
    </message>
    <message>
      <source>Toss for it</source>
      <translation>抽签决定</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>再试一次</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>试一试</translation>
    </message>
    <message>
      <source>Trying to get back to your seat…</source>
      <translation>正在尝试回到你的座位…</translation>
    </message>
    <message>
      <source>Turn Anticlockwise</source>
      <translation>逆时针旋转</translation>
    </message>
    <message>
      <source>Turn Clockwise</source>
      <translation>顺时针旋转</translation>
    </message>
    <message>
      <source>Two colours each</source>
      <translation>每人两色</translation>
    </message>
    <message>
      <source>Two colours sit opposite, three a corner apart, and four in two opposite pairs.</source>
      <translation>两种颜色相对而坐，三种隔角而坐，四种则两两相对。</translation>
    </message>
    <message>
      <source>Two or three players with fifteen marbles each.</source>
      <translation>两人或三人，每人十五颗棋子。</translation>
    </message>
    <message>
      <source>Two players</source>
      <translation>两人</translation>
    </message>
    <message>
      <source>Two seats are called {name}. People would count them as one person.</source>
      <translation>有两个座位都叫{name}，他们会被算作同一个人。</translation>
    </message>
    <message>
      <source>Type your name first, so that the rating is yours.</source>
      <translation>请先输入名字，等级分才会记在你名下。</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>悔棋</translation>
    </message>
    <message>
      <source>Undo &amp;One Move</source>
      <translation>后退一步(&amp;O)</translation>
    </message>
    <message>
      <source>Undo deleting {name}</source>
      <translation>撤销删除{name}</translation>
    </message>
    <message>
      <source>Undo deletion</source>
      <translation>撤销删除</translation>
    </message>
    <message>
      <source>Undo renaming {name}</source>
      <translation>撤销对{name}的改名</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>未下完</translation>
    </message>
    <message>
      <source>Using others' marbles</source>
      <translation>借用别人的棋子</translation>
    </message>
    <message>
      <source>Variant</source>
      <translation>变体</translation>
    </message>
    <message>
      <source>Waiting for the others</source>
      <translation>等待其他人</translation>
    </message>
    <message>
      <source>Waiting for the others.</source>
      <translation>正在等待其他人。</translation>
    </message>
    <message>
      <source>Waiting for {names}.</source>
      <translation>正在等待{names}。</translation>
    </message>
    <message>
      <source>Way to move</source>
      <translation>走子方式</translation>
    </message>
    <message>
      <source>Welcome!</source>
      <translation>欢迎！</translation>
    </message>
    <message>
      <source>Well done!</source>
      <translation>做得好！</translation>
    </message>
    <message>
      <source>Well found!</source>
      <translation>找得好！</translation>
    </message>
    <message>
      <source>What answers there is no QtCheckers host.</source>
      <translation>那里应答的不是 QtCheckers 房主。</translation>
    </message>
    <message>
      <source>What answers there isn't the host of this invitation, so nothing was sent.</source>
      <translation>应答方不是此邀请的主机，因此未发送任何内容。</translation>
    </message>
    <message>
      <source>What cost most in reviewed games</source>
      <translation>复盘中损失最大的习惯</translation>
    </message>
    <message>
      <source>What cost most: {habit}, {moves} moves in all.</source>
      <translation>损失最大的是：{habit}，共 {moves} 手。</translation>
    </message>
    <message>
      <source>What is the idea?</source>
      <translation>思路是什么？</translation>
    </message>
    <message>
      <source>What {copy} holds has been added to {file}.</source>
      <translation>{copy} 的内容已并入 {file}。</translation>
    </message>
    <message>
      <source>Which marble?</source>
      <translation>哪颗棋子？</translation>
    </message>
    <message>
      <source>Which seats are for guests?</source>
      <translation>哪些座位留给客人？</translation>
    </message>
    <message>
      <source>White</source>
      <translation>白方</translation>
    </message>
    <message>
      <source>Who is at the table</source>
      <translation>棋桌上的人</translation>
    </message>
    <message>
      <source>Who leads, in moves</source>
      <translation>谁领先（步数）</translation>
    </message>
    <message>
      <source>Who learns</source>
      <translation>谁在学习</translation>
    </message>
    <message>
      <source>Who moves</source>
      <translation>谁走棋</translation>
    </message>
    <message>
      <source>Who played?</source>
      <translation>是谁下的？</translation>
    </message>
    <message>
      <source>Who plays seat {number}</source>
      <translation>{number} 号位由谁来下</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>谁先走</translation>
    </message>
    <message>
      <source>Whoever has resigned or run out of time stays out, so the game can't go back there.</source>
      <translation>认输或超时的人不能回到对局，所以无法退回到那一步。</translation>
    </message>
    <message>
      <source>Widest gap</source>
      <translation>最大间隔</translation>
    </message>
    <message numerus="yes">
      <source>Wins in {count} games: {tally}</source>
      <translation>
        <numerusform>{count} 局的胜场：{tally}</numerusform>
      </translation>
    </message>
    <message>
      <source>With a name, this game counts on that person's page.</source>
      <translation>填上名字后，这局会记在那个人的页面上。</translation>
    </message>
    <message>
      <source>With partners</source>
      <translation>两人一队</translation>
    </message>
    <message>
      <source>With six players the middle is crowded, and the chains are long. But five others move before your next turn, so take a long chain at once, and keep your last marbles coming.</source>
      <translation>六人对局时中间很挤，连跳也长。但你的下一手之前还有五个人要走，所以有长连跳就马上跳，并让后面的棋子跟上。</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <translation>撤回</translation>
    </message>
    <message>
      <source>Without jumps, marbles wall each other in. Allow at least one jump.</source>
      <translation>不能跳时棋子会互相堵死。请至少允许跳一次。</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>胜</translation>
    </message>
    <message>
      <source>Won against {names}</source>
      <translation>战胜{names}</translation>
    </message>
    <message>
      <source>Won by {names}</source>
      <translation>{names}获胜</translation>
    </message>
    <message>
      <source>Won the last game: {names}.</source>
      <translation>上一局获胜：{names}。</translation>
    </message>
    <message>
      <source>Wood</source>
      <translation>木纹</translation>
    </message>
    <message>
      <source>Yellow</source>
      <translation>黄方</translation>
    </message>
    <message>
      <source>You are hosting a table. Close it before you go to another.</source>
      <translation>你正在主持一张棋桌。请先关闭它，再去别的棋桌。</translation>
    </message>
    <message>
      <source>You are invited to a game of Chinese Checkers.</source>
      <translation>有人邀请你下一局跳棋。</translation>
    </message>
    <message>
      <source>You are looking at an earlier move.</source>
      <translation>你正在看之前的一步。</translation>
    </message>
    <message>
      <source>You are watching, and have no marbles.</source>
      <translation>你在观战，没有棋子。</translation>
    </message>
    <message>
      <source>You can wait for them.</source>
      <translation>你可以等一等。</translation>
    </message>
    <message>
      <source>You could have finished.</source>
      <translation>你本来可以走完的。</translation>
    </message>
    <message>
      <source>You could have jumped over other players' marbles too.</source>
      <translation>你本来也可以跳过别人的棋子。</translation>
    </message>
    <message>
      <source>You didn't get that seat</source>
      <translation>你没有得到那个座位</translation>
    </message>
    <message>
      <source>You have finished when your marbles fill the whole target.</source>
      <translation>棋子填满整个目标区即为完成。</translation>
    </message>
    <message>
      <source>You have finished!</source>
      <translation>你已经完成了！</translation>
    </message>
    <message>
      <source>You have finished! Now you move the marbles of {names}.</source>
      <translation>你已经完成了！现在你来走{names}的棋子。</translation>
    </message>
    <message>
      <source>You have joined from somewhere else.</source>
      <translation>你已从别处加入。</translation>
    </message>
    <message>
      <source>You have left the table</source>
      <translation>你已离开棋桌</translation>
    </message>
    <message>
      <source>You may jump over any marble, whatever its colour. The ladder that your rival has built works for you too, from its other end.</source>
      <translation>任何颜色的棋子都可以跳过。对手搭的梯子，你从另一头也能用。</translation>
    </message>
    <message>
      <source>You swap places with it</source>
      <translation>与它交换位置</translation>
    </message>
    <message>
      <source>You wait until it leaves</source>
      <translation>等它离开</translation>
    </message>
    <message>
      <source>You were looking at an earlier position. The game has gone on since.</source>
      <translation>你看的是较早的局面，对局此后已经继续了。</translation>
    </message>
    <message>
      <source>You won {won} of {games}</source>
      <translation>你下过 {games} 局，赢了 {won} 局</translation>
    </message>
    <message>
      <source>Your answer is needed</source>
      <translation>需要你答复</translation>
    </message>
    <message>
      <source>Your marbles race to the holes that are ringed in your colour. Whoever fills them first wins. In a turn you move one marble. It can step to a free hole next to it.</source>
      <translation>你的棋子要赶往用你的颜色圈出的洞，先填满的人获胜。每一手走一颗棋子，它可以走到相邻的空洞里。</translation>
    </message>
    <message>
      <source>Your move</source>
      <translation>该你走了</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>你的名字</translation>
    </message>
    <message>
      <source>Your record is {count}.</source>
      <translation>你的纪录是 {count} 步。</translation>
    </message>
    <message>
      <source>Your request wasn't accepted.</source>
      <translation>你的请求未被接受。</translation>
    </message>
    <message>
      <source>Your rival has a long chain ready. Find the best way to spoil it.</source>
      <translation>对手已准备好一条长连跳。找出破坏它的最好办法。</translation>
    </message>
    <message>
      <source>Your rival's marbles are rungs too. Follow the jumps over them.</source>
      <translation>对手的棋子也是梯级。看看跳过它们能到哪里。</translation>
    </message>
    <message>
      <source>Your seat is waiting</source>
      <translation>你的座位在等你</translation>
    </message>
    <message>
      <source>Your table is open. Nobody has come yet.</source>
      <translation>棋桌已开，还没有人来。</translation>
    </message>
    <message>
      <source>Your turn</source>
      <translation>轮到你了</translation>
    </message>
    <message>
      <source>a chain of {count} jumps</source>
      <translation>一次 {count} 连跳</translation>
    </message>
    <message>
      <source>a human</source>
      <translation>玩家</translation>
    </message>
    <message>
      <source>a mistake</source>
      <translation>失误</translation>
    </message>
    <message>
      <source>a pass</source>
      <translation>不走</translation>
    </message>
    <message>
      <source>a step</source>
      <translation>走一格</translation>
    </message>
    <message>
      <source>another colour</source>
      <translation>另一种颜色</translation>
    </message>
    <message>
      <source>away</source>
      <translation>离开</translation>
    </message>
    <message>
      <source>begins, once everyone is ready</source>
      <translation>大家就绪后先走</translation>
    </message>
    <message>
      <source>clocks stopped</source>
      <translation>计时已停</translation>
    </message>
    <message>
      <source>comments</source>
      <translation>评注</translation>
    </message>
    <message>
      <source>elsewhere</source>
      <translation>远程</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>空</translation>
    </message>
    <message>
      <source>failed</source>
      <translation>出错</translation>
    </message>
    <message>
      <source>getting ready for this computer, just this once…</source>
      <translation>正在为这台电脑做准备，仅此一次…</translation>
    </message>
    <message numerus="yes">
      <source>head start: {count} moves left</source>
      <translation>
        <numerusform>让步：还剩 {count} 步</numerusform>
      </translation>
    </message>
    <message>
      <source>hints off</source>
      <translation>提示已关</translation>
    </message>
    <message>
      <source>hints on</source>
      <translation>提示已开</translation>
    </message>
    <message>
      <source>host</source>
      <translation>房主</translation>
    </message>
    <message>
      <source>is away</source>
      <translation>已离开</translation>
    </message>
    <message>
      <source>it starts from other homes</source>
      <translation>起始布局不同</translation>
    </message>
    <message>
      <source>moves</source>
      <translation>正在走棋</translation>
    </message>
    <message>
      <source>one moment…</source>
      <translation>请稍候…</translation>
    </message>
    <message>
      <source>out of time</source>
      <translation>超时</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <source>rated</source>
      <translation>计分</translation>
    </message>
    <message>
      <source>resigned</source>
      <translation>已认输</translation>
    </message>
    <message>
      <source>side line</source>
      <translation>变着</translation>
    </message>
    <message>
      <source>side lines</source>
      <translation>变着</translation>
    </message>
    <message>
      <source>sideways</source>
      <translation>横向</translation>
    </message>
    <message>
      <source>swap</source>
      <translation>交换</translation>
    </message>
    <message>
      <source>swap with {name}</source>
      <translation>与{name}交换</translation>
    </message>
    <message>
      <source>the clocks</source>
      <translation>棋钟</translation>
    </message>
    <message>
      <source>the longest chain: {count} jumps</source>
      <translation>最长连跳：{count} 跳</translation>
    </message>
    <message>
      <source>the person to move</source>
      <translation>轮到的人</translation>
    </message>
    <message>
      <source>the players' names</source>
      <translation>棋手的名字</translation>
    </message>
    <message>
      <source>thinking…</source>
      <translation>思考中…</translation>
    </message>
    <message>
      <source>to move</source>
      <translation>该走棋了</translation>
    </message>
    <message>
      <source>to move, earlier in the game</source>
      <translation>该走棋（回看中）</translation>
    </message>
    <message>
      <source>to move, in a side line</source>
      <translation>该走棋（变着中）</translation>
    </message>
    <message>
      <source>to move, in the last round</source>
      <translation>该走了，最后一轮</translation>
    </message>
    <message>
      <source>watching</source>
      <translation>观战</translation>
    </message>
    <message>
      <source>which moves were taken back</source>
      <translation>悔棋记录</translation>
    </message>
    <message>
      <source>with {names}</source>
      <translation>与{names}同队</translation>
    </message>
    <message>
      <source>you</source>
      <translation>你</translation>
    </message>
    <message>
      <source>{cause}. The defaults apply.</source>
      <translation>{cause}。已使用默认设置。</translation>
    </message>
    <message>
      <source>{copy} can't be read ({detail}). It is a copy of {file}: mend it to get its contents back, or delete it.</source>
      <translation>无法读取 {copy}（{detail}）。它是 {file} 的副本：修好它即可找回内容，也可以删除它。</translation>
    </message>
    <message numerus="yes">
      <source>{count} games</source>
      <translation>
        <numerusform>{count} 局</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} jumps</source>
      <translation>
        <numerusform>{count} 跳</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} marbles in the target</source>
      <translation>
        <numerusform>{count} 枚棋子已进入目标区</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} marbles to go</source>
      <translation>
        <numerusform>还差 {count} 颗</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} mistakes</source>
      <translation>
        <numerusform>{count} 个失误</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} moves</source>
      <translation>
        <numerusform>{count} 步</numerusform>
      </translation>
    </message>
    <message>
      <source>{count} of {total} solved. The next one fits your rating, and failed ones come back.</source>
      <translation>已解出 {count} 题，共 {total} 题。下一题按你的等级分挑选，做错的题会再出现。</translation>
    </message>
    <message numerus="yes">
      <source>{count} players</source>
      <translation>
        <numerusform>{count} 人</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} puzzles solved</source>
      <translation>
        <numerusform>已解出 {count} 题</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rated games</source>
      <translation>
        <numerusform>{count} 局计分对局</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rounds</source>
      <translation>
        <numerusform>{count} 轮</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rows back</source>
      <translation>
        <numerusform>后退 {count} 行</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rows forward</source>
      <translation>
        <numerusform>前进 {count} 行</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} ties</source>
      <translation>
        <numerusform>{count} 局并列</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} wins</source>
      <translation>
        <numerusform>{count} 胜</numerusform>
      </translation>
    </message>
    <message>
      <source>{file} can't be read ({detail}), so the defaults apply.</source>
      <translation>无法读取 {file}（{detail}），因此使用默认设置。</translation>
    </message>
    <message>
      <source>{file} isn't UTF-8, so it was read as Windows-1252. If letters look wrong, save it as UTF-8.</source>
      <translation>{file} 不是 UTF-8，已按 Windows-1252 读取。若文字显示有误，请另存为 UTF-8。</translation>
    </message>
    <message>
      <source>{file} was damaged, and is kept as {copy}. There is a new one, so earlier invitations no longer work.</source>
      <translation>{file} 已损坏，现保留为 {copy}。已生成新文件，之前的邀请码不再有效。</translation>
    </message>
    <message>
      <source>{habit}: {moves} moves</source>
      <translation>{habit}：{moves} 手</translation>
    </message>
    <message>
      <source>{help} (−{points} rating)</source>
      <translation>{help}（等级分 −{points}）</translation>
    </message>
    <message>
      <source>{how}, {where}</source>
      <translation>{how}，{where}</translation>
    </message>
    <message>
      <source>{level} made {count} of {name}'s {total} moves.</source>
      <translation>{name}的 {total} 步中有 {count} 步是{level}下的。</translation>
    </message>
    <message>
      <source>{level} moves for you</source>
      <translation>{level}替你走棋</translation>
    </message>
    <message>
      <source>{level} would play: {move}</source>
      <translation>{level}会走：{move}</translation>
    </message>
    <message>
      <source>{minutes} min, and {seconds} s a move</source>
      <translation>{minutes} 分钟，每步加 {seconds} 秒</translation>
    </message>
    <message>
      <source>{moves} moves slower</source>
      <translation>慢了 {moves} 步</translation>
    </message>
    <message>
      <source>{names} share the win!</source>
      <translation>{names}并列获胜！</translation>
    </message>
    <message>
      <source>{names} win as a team!</source>
      <translation>{names}所在的队获胜！</translation>
    </message>
    <message>
      <source>{name} (with {computers})</source>
      <translation>{name}（{computers}代下）</translation>
    </message>
    <message>
      <source>{name} asks for a rematch</source>
      <translation>{name}请求再战一局</translation>
    </message>
    <message>
      <source>{name} asks for the seat of {seat}</source>
      <translation>{name}请求{seat}的座位</translation>
    </message>
    <message>
      <source>{name} asks to play on</source>
      <translation>{name}请求继续下</translation>
    </message>
    <message>
      <source>{name} asks to take a move back</source>
      <translation>{name}请求悔棋</translation>
    </message>
    <message>
      <source>{name} can't be opened: {cause}</source>
      <translation>无法打开 {name}：{cause}</translation>
    </message>
    <message numerus="yes">
      <source>{name} crossed in {count} moves!</source>
      <translation>
        <numerusform>{name}用 {count} 步走完！</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} didn't have to fill the marked holes: others were in the way.</source>
      <translation>{name}不必填满标出的孔：有别人的棋子挡着。</translation>
    </message>
    <message numerus="yes">
      <source>{name} didn't have to fill the {count} marked holes: marbles of {blockers} were in the way.</source>
      <translation>
        <numerusform>{name}不必填满标出的 {count} 个孔：{blockers}的棋子挡了路。</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} had that colour, and is now {colour}.</source>
      <translation>这个颜色原来是{name}的，现已换成{colour}。</translation>
    </message>
    <message>
      <source>{name} has a long chain ready, and you could have blocked it.</source>
      <translation>{name}已准备好一条长连跳，你本来可以挡住它。</translation>
    </message>
    <message>
      <source>{name} has been changed by something else. Replace it?</source>
      <translation>{name} 已被其他程序修改。要替换它吗？</translation>
    </message>
    <message>
      <source>{name} has failed, and is out of the running.</source>
      <translation>{name}出错，退出争夺。</translation>
    </message>
    <message>
      <source>{name} has finished.</source>
      <translation>{name}已完成。</translation>
    </message>
    <message>
      <source>{name} has resigned.</source>
      <translation>{name}已认输。</translation>
    </message>
    <message>
      <source>{name} has run out of time.</source>
      <translation>{name}已超时。</translation>
    </message>
    <message>
      <source>{name} has set up a new game</source>
      <translation>{name}设置好了新的一局</translation>
    </message>
    <message>
      <source>{name} is away</source>
      <translation>{name}已离开</translation>
    </message>
    <message>
      <source>{name} is to move</source>
      <translation>轮到{name}</translation>
    </message>
    <message>
      <source>{name} is to move.</source>
      <translation>轮到{name}。</translation>
    </message>
    <message>
      <source>{name} moves</source>
      <translation>{name}走棋</translation>
    </message>
    <message>
      <source>{name} needs {wanted} marbles, and has {count}.</source>
      <translation>{name}需要 {wanted} 颗棋子，现有 {count} 颗。</translation>
    </message>
    <message>
      <source>{name} passes.</source>
      <translation>{name}本轮不走。</translation>
    </message>
    <message>
      <source>{name} played {move}. A good move.</source>
      <translation>{name}走了{move}。好棋。</translation>
    </message>
    <message>
      <source>{name} played {move}. Find a better move.</source>
      <translation>{name}走的是：{move}。请找出更好的一步。</translation>
    </message>
    <message>
      <source>{name} wins!</source>
      <translation>{name}获胜！</translation>
    </message>
    <message>
      <source>{name}, there was a better move</source>
      <translation>{name}，有更好的走法</translation>
    </message>
    <message>
      <source>{name}: {detail}</source>
      <translation>{name}：{detail}</translation>
    </message>
    <message>
      <source>{name}: {move}</source>
      <translation>{name}：{move}</translation>
    </message>
    <message>
      <source>{name}: {rating} ± {margin}, about step {step}</source>
      <translation>{name}：{rating} ± {margin}，约 {step} 级</translation>
    </message>
    <message>
      <source>{others} and {last}</source>
      <translation>{others}和{last}</translation>
    </message>
    <message>
      <source>{place}.</source>
      <translation>第{place}</translation>
    </message>
    <message>
      <source>{seconds} s a move</source>
      <translation>每步 {seconds} 秒</translation>
    </message>
    <message>
      <source>{state}, with the marbles of {partner}</source>
      <translation>{state}，走{partner}的棋子</translation>
    </message>
    <message>
      <source>{strategy} has failed</source>
      <translation>{strategy} 出错了</translation>
    </message>
    <message>
      <source>{strategy} isn't available for this game, so {substitute} plays for {name}.</source>
      <translation>{strategy} 无法用于本局，因此由 {substitute} 替{name}走棋。</translation>
    </message>
    <message>
      <source>★ Better: {move}.</source>
      <translation>★ 更好的走法：{move}。</translation>
    </message>
    <message>
      <source>✕ {name} played {move}, which is {cost}.</source>
      <translation>✕ {name}走了{move}，{cost}。</translation>
    </message>
  </context>
</TS>