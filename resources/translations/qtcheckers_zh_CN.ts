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
      <source>&amp;Analyse Game</source>
      <translation>分析对局(&amp;A)</translation>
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
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>提示(&amp;H)</translation>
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
      <source>1 move slower</source>
      <translation>慢 1 步</translation>
    </message>
    <message>
      <source>A closed hole can't be entered or jumped across.</source>
      <translation>封闭的孔不能进入，也不能跳过。</translation>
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
      <source>A marble can jump over its neighbour, of any colour. Nothing is captured.</source>
      <translation>棋子可以跳过任何颜色的相邻棋子，不会吃子。</translation>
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
      <source>A player who can move may not pass.</source>
      <translation>有棋可走时不能跳过回合。</translation>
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
      <source>After a jump, the same marble may jump again and again. It is all one move.</source>
      <translation>跳跃之后，同一颗棋子可以接着再跳，全部只算一步。</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>Analyse Game</source>
      <translation>分析对局</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>分析</translation>
    </message>
    <message>
      <source>Arrow keys move the cursor, N goes to the next choice, and Enter picks it.</source>
      <translation>方向键移动光标，N 键跳到下一个选项，回车键确定。</translation>
    </message>
    <message>
      <source>As the System</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>后退</translation>
    </message>
    <message>
      <source>Black</source>
      <translation>黑方</translation>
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
      <source>Bring your {count} marbles into the opposite corner.</source>
      <translation>把你的 {count} 颗棋子全部走到对角。</translation>
    </message>
    <message>
      <source>Bundled</source>
      <translation>内置</translation>
    </message>
    <message>
      <source>CCP engine</source>
      <translation>CCP 引擎</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Chain</source>
      <translation>连跳</translation>
    </message>
    <message>
      <source>Change the colours</source>
      <translation>更换颜色</translation>
    </message>
    <message>
      <source>Change the order</source>
      <translation>调整顺序</translation>
    </message>
    <message>
      <source>Click a marble, then each landing. Double-click the last.</source>
      <translation>先点棋子，再依次点每个落点，最后一个落点双击。</translation>
    </message>
    <message>
      <source>Click a marble, then where it should go.</source>
      <translation>先点棋子，再点要去的位置。</translation>
    </message>
    <message>
      <source>Click the Destination</source>
      <translation>点击终点</translation>
    </message>
    <message>
      <source>Click to switch between human and computer</source>
      <translation>点击可在玩家与电脑之间切换</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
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
      <source>Continue</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Copy details</source>
      <translation>复制详情</translation>
    </message>
    <message>
      <source>Cyan</source>
      <translation>青方</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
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
      <source>Draw the Path</source>
      <translation>画出路线</translation>
    </message>
    <message>
      <source>Earlier games</source>
      <translation>更早的对局</translation>
    </message>
    <message>
      <source>Engine's name</source>
      <translation>引擎名称</translation>
    </message>
    <message>
      <source>Expected moves to finish</source>
      <translation>预计剩余步数</translation>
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
      <source>F&amp;ull Screen</source>
      <translation>全屏(&amp;U)</translation>
    </message>
    <message>
      <source>Failed: {cause}</source>
      <translation>失败：{cause}</translation>
    </message>
    <message>
      <source>Fill the target from the tip. Make room, then bring the last marble in.</source>
      <translation>从顶端开始填满目标区。先腾出位置，再把最后一颗棋子走进去。</translation>
    </message>
    <message>
      <source>Finishing</source>
      <translation>收尾</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. It uses Qt and PySide6 under the LGPL 3, and numba, LLVM, NumPy and pluggy under their own licences.</source>
      <translation>本程序是采用 MIT 许可证的自由软件。所用的 Qt 和 PySide6 遵循 LGPL 3，numba、LLVM、NumPy 和 pluggy 遵循各自的许可证。</translation>
    </message>
    <message>
      <source>From</source>
      <translation>来源</translation>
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
      <source>Green</source>
      <translation>绿方</translation>
    </message>
    <message>
      <source>Grey</source>
      <translation>灰方</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Hint: {move}</source>
      <translation>提示：{move}</translation>
    </message>
    <message>
      <source>Hole {hole}, row {row}, place {place}: {content}</source>
      <translation>{hole} 号孔，第 {row} 行第 {place} 个：{content}</translation>
    </message>
    <message>
      <source>Holes of your target that opponents hold or seal off needn't be filled.</source>
      <translation>被对手占据或封住的目标孔不必填上。</translation>
    </message>
    <message>
      <source>Human</source>
      <translation>玩家</translation>
    </message>
    <message>
      <source>Installed package</source>
      <translation>已安装的软件包</translation>
    </message>
    <message>
      <source>It carries on two older programs: ChAmiChkrs for the Amiga, by Vidhyanath Rao, and CCJ, Chinese Checkers for Java.</source>
      <translation>它延续了两个早期程序：Vidhyanath Rao 为 Amiga 编写的 ChAmiChkrs，以及 CCJ（Chinese Checkers for Java）。</translation>
    </message>
    <message>
      <source>Judges moves as the strongest level does.</source>
      <translation>按最高难度的水平评判每步棋。</translation>
    </message>
    <message>
      <source>Jump</source>
      <translation>跳跃</translation>
    </message>
    <message>
      <source>Jumps in any direction, but no stopping in other corners.</source>
      <translation>可向任何方向跳，但不能停在其他角。</translation>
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
      <source>Keep it</source>
      <translation>就这样走</translation>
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
      <source>Learn to play</source>
      <translation>学习玩法</translation>
    </message>
    <message>
      <source>Let {level} play</source>
      <translation>让 {level} 接手</translation>
    </message>
    <message>
      <source>Level 1: sees single jumps, and seldom a chain.</source>
      <translation>难度 1：看得到单跳，很少看到连跳。</translation>
    </message>
    <message>
      <source>Level 2: sees short chains, and misses most long ones.</source>
      <translation>难度 2：看得到短连跳，长连跳大多会漏掉。</translation>
    </message>
    <message>
      <source>Level 3: builds ladders, and misses a long chain now and then.</source>
      <translation>难度 3：会搭桥，偶尔漏掉长连跳。</translation>
    </message>
    <message>
      <source>Level 4: sees every chain, and plans a few moves ahead.</source>
      <translation>难度 4：看得到所有连跳，并能提前算几步。</translation>
    </message>
    <message>
      <source>Level 5: as strong as the thinking time allows.</source>
      <translation>难度 5：在思考时间内发挥全部实力。</translation>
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
      <source>Loading…</source>
      <translation>正在加载…</translation>
    </message>
    <message>
      <source>Long jumps over distant marbles, but no stopping in other corners.</source>
      <translation>可隔空远跳，但不能停在其他角。</translation>
    </message>
    <message>
      <source>Looking for a hint…</source>
      <translation>正在寻找提示…</translation>
    </message>
    <message>
      <source>Magenta</source>
      <translation>品红方</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>手册</translation>
    </message>
    <message>
      <source>Marbles may go anywhere, and the whole target must be filled.</source>
      <translation>棋子可去任何位置，且必须填满整个目标区。</translation>
    </message>
    <message>
      <source>Marbles with gaps between them make a ladder. Step to complete it, then climb it.</source>
      <translation>彼此隔一孔的棋子构成一座桥。先平移一步把桥搭好，再顺桥连跳。</translation>
    </message>
    <message>
      <source>Messages</source>
      <translation>消息</translation>
    </message>
    <message>
      <source>Messages, moves and analysis</source>
      <translation>消息、棋谱与分析</translation>
    </message>
    <message>
      <source>Most empty holes on each side: {count}.</source>
      <translation>每侧最多空孔数：{count}。</translation>
    </message>
    <message>
      <source>Most jumps in a chain: {count}.</source>
      <translation>一次连跳最多跳跃次数：{count}。</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>棋谱</translation>
    </message>
    <message>
      <source>Name of seat {number}</source>
      <translation>{number} 号位的名字</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一课</translation>
    </message>
    <message>
      <source>No backward jumps, and no stopping in other corners.</source>
      <translation>不能向后跳，也不能停在其他角。</translation>
    </message>
    <message>
      <source>No computer player is available. Switch one on in Game ▸ Plugins.</source>
      <translation>没有可用的电脑棋手。请在“游戏 ▸ 插件”中启用。</translation>
    </message>
    <message>
      <source>No move cost much.</source>
      <translation>没有损失较大的棋。</translation>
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
      <source>No variant is available.</source>
      <translation>没有可用的变体。</translation>
    </message>
    <message>
      <source>No variant is available. Switch one on in Game ▸ Plugins.</source>
      <translation>没有可用的变体。请在“游戏 ▸ 插件”中启用。</translation>
    </message>
    <message>
      <source>Nobody got any closer in {count} rounds.</source>
      <translation>连续 {count} 轮无人取得进展。</translation>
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
      <source>Not loaded: {names}. See Game ▸ Plugins.</source>
      <translation>未能加载：{names}。请查看“游戏 ▸ 插件”。</translation>
    </message>
    <message>
      <source>Nothing was saved: {cause}</source>
      <translation>未保存：{cause}</translation>
    </message>
    <message>
      <source>Offers</source>
      <translation>提供</translation>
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
      <source>Open folder</source>
      <translation>打开文件夹</translation>
    </message>
    <message>
      <source>Open the moves up to there ({count})</source>
      <translation>打开此前的 {count} 步</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>选项</translation>
    </message>
    <message>
      <source>Options of seat {number}</source>
      <translation>{number} 号位的选项</translation>
    </message>
    <message>
      <source>Options of {strategy}</source>
      <translation>{strategy} 的选项</translation>
    </message>
    <message>
      <source>Orange</source>
      <translation>橙方</translation>
    </message>
    <message>
      <source>P&amp;lugins…</source>
      <translation>插件(&amp;L)…</translation>
    </message>
    <message>
      <source>Partners sit opposite. Whoever finishes first moves for the other.</source>
      <translation>搭档相对而坐。先完成的一方替另一方走棋。</translation>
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
      <source>Play on for places</source>
      <translation>继续争夺名次</translation>
    </message>
    <message>
      <source>Play with partners</source>
      <translation>搭档对战</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>棋手</translation>
    </message>
    <message>
      <source>Plays any legal move, by lot.</source>
      <translation>随机走一步合法的棋。</translation>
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
      <source>Progress of the analysis</source>
      <translation>分析进度</translation>
    </message>
    <message>
      <source>Progress of {name}</source>
      <translation>{name}的进度</translation>
    </message>
    <message>
      <source>Purple</source>
      <translation>紫方</translation>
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
      <source>Resume</source>
      <translation>继续对局</translation>
    </message>
    <message>
      <source>Rules: {variant}</source>
      <translation>规则：{variant}</translation>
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
      <source>Sa&amp;ve</source>
      <translation>保存(&amp;V)</translation>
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
      <source>Saved as {name}.</source>
      <translation>已保存为 {name}。</translation>
    </message>
    <message>
      <source>Saved games</source>
      <translation>已保存的对局</translation>
    </message>
    <message>
      <source>Searches ahead on a hand-made distance score.</source>
      <translation>用固定的距离公式向前搜索。</translation>
    </message>
    <message>
      <source>Selected. Destinations: {count}</source>
      <translation>已选中。可去位置：{count}</translation>
    </message>
    <message>
      <source>Setup</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Solitaire</source>
      <translation>单人挑战</translation>
    </message>
    <message>
      <source>Something went wrong. If you restart, Resume brings your game back.</source>
      <translation>出了点问题。重新启动后，点“继续对局”即可恢复。</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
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
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Switched off</source>
      <translation>已关闭</translation>
    </message>
    <message>
      <source>Take it back and show me</source>
      <translation>悔棋并告诉我</translation>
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
      <source>That can't be pasted: {cause}</source>
      <translation>无法粘贴：{cause}</translation>
    </message>
    <message>
      <source>That chain has more jumps than this variant allows.</source>
      <translation>连跳次数超过了本变体的上限。</translation>
    </message>
    <message>
      <source>That hole is taken.</source>
      <translation>那个孔已有棋子。</translation>
    </message>
    <message>
      <source>That is a legal move, but not the one that the arrow shows.</source>
      <translation>这步棋合法，但不是箭头所指的那一步。</translation>
    </message>
    <message>
      <source>That jump is longer than this variant allows.</source>
      <translation>跳跃距离超过了本变体的上限。</translation>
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
      <source>The engine is still getting ready, so it makes quick moves for now.</source>
      <translation>引擎仍在准备中，暂时先走快棋。</translation>
    </message>
    <message>
      <source>The fast game: long jumps over distant marbles.</source>
      <translation>快速玩法：可以隔空远跳。</translation>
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
      <source>The greatest depth of a search; 0 for no limit</source>
      <translation>最大搜索深度；0 表示不限</translation>
    </message>
    <message>
      <source>The language changes when you next start QtCheckers.</source>
      <translation>语言将在下次启动 QtCheckers 时更改。</translation>
    </message>
    <message>
      <source>The last round is played out, and all who finish in it win.</source>
      <translation>最后一轮要下完，在该轮完成的都算获胜。</translation>
    </message>
    <message>
      <source>The moves that cost most</source>
      <translation>损失最大的棋</translation>
    </message>
    <message>
      <source>The rules are now {variant}.</source>
      <translation>规则已改为 {variant}。</translation>
    </message>
    <message>
      <source>The usual game: short jumps in any direction.</source>
      <translation>常见玩法：可向任何方向跳过相邻棋子。</translation>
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
      <source>There was a better move</source>
      <translation>有更好的走法</translation>
    </message>
    <message>
      <source>Thinking time</source>
      <translation>思考时间</translation>
    </message>
    <message>
      <source>This game isn't being autosaved: {cause}</source>
      <translation>本局无法自动保存：{cause}</translation>
    </message>
    <message>
      <source>This variant has no backward jumps.</source>
      <translation>本变体不能向后跳。</translation>
    </message>
    <message>
      <source>Threads for a two-player game</source>
      <translation>双人对局的线程数</translation>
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
      <source>Turn Anticlockwise</source>
      <translation>逆时针旋转</translation>
    </message>
    <message>
      <source>Turn Clockwise</source>
      <translation>顺时针旋转</translation>
    </message>
    <message>
      <source>Two players with fifteen marbles each.</source>
      <translation>两人对局，每人十五颗棋子。</translation>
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
      <source>Variant</source>
      <translation>变体</translation>
    </message>
    <message>
      <source>Well done!</source>
      <translation>做得好！</translation>
    </message>
    <message>
      <source>Well done! You know all that you need for a game.</source>
      <translation>做得好！你已经可以开始对局了。</translation>
    </message>
    <message>
      <source>White</source>
      <translation>白方</translation>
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
      <source>Wood</source>
      <translation>木纹</translation>
    </message>
    <message>
      <source>Yellow</source>
      <translation>黄方</translation>
    </message>
    <message>
      <source>You have finished when your marbles fill the whole target.</source>
      <translation>棋子填满整个目标区即为完成。</translation>
    </message>
    <message>
      <source>Your marbles race to the opposite corner. Move one a step along the arrow.</source>
      <translation>你的棋子要赶往对角。请沿箭头把一颗棋子平移一格。</translation>
    </message>
    <message>
      <source>Your record is {count}.</source>
      <translation>你的纪录是 {count} 步。</translation>
    </message>
    <message>
      <source>Yours is {cost}.</source>
      <translation>你这步{cost}。</translation>
    </message>
    <message>
      <source>a human</source>
      <translation>玩家</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>空</translation>
    </message>
    <message>
      <source>half a move slower</source>
      <translation>慢半步</translation>
    </message>
    <message>
      <source>it starts from other homes</source>
      <translation>起始布局不同</translation>
    </message>
    <message>
      <source>move {count}</source>
      <translation>第 {count} 步</translation>
    </message>
    <message>
      <source>moves</source>
      <translation>正在走棋</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>已暂停</translation>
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
      <source>{cause}. The defaults apply.</source>
      <translation>{cause}。已使用默认设置。</translation>
    </message>
    <message>
      <source>{count} moves slower</source>
      <translation>慢 {count} 步</translation>
    </message>
    <message>
      <source>{count} players</source>
      <translation>{count} 人</translation>
    </message>
    <message>
      <source>{names} share the win!</source>
      <translation>{names}并列获胜！</translation>
    </message>
    <message>
      <source>{names} win!</source>
      <translation>{names}获胜！</translation>
    </message>
    <message>
      <source>{name} can't be opened: {cause}</source>
      <translation>无法打开 {name}：{cause}</translation>
    </message>
    <message>
      <source>{name} crossed in {count} moves!</source>
      <translation>{name}用 {count} 步完成！</translation>
    </message>
    <message>
      <source>{name} has finished.</source>
      <translation>{name}已完成。</translation>
    </message>
    <message>
      <source>{name} is to move.</source>
      <translation>轮到{name}。</translation>
    </message>
    <message>
      <source>{name} makes a chain of {count} jumps.</source>
      <translation>{name}连跳了 {count} 次。</translation>
    </message>
    <message>
      <source>{name} passes.</source>
      <translation>{name}本轮不走。</translation>
    </message>
    <message>
      <source>{name} wins!</source>
      <translation>{name}获胜！</translation>
    </message>
    <message>
      <source>{others} and {last}</source>
      <translation>{others}和{last}</translation>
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
  </context>
</TS>