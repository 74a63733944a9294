<?xml version="1.0" encoding="UTF-8"?>
<bulletml type="none" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <!-- Toothed wheels that grow as a clock runs: a step, a stop, and a step the other way. -->
  <action label="top">
    <actionRef label="wheel"><param>1</param></actionRef>
    <actionRef label="wheel"><param>-1</param></actionRef>
  </action>

  <action label="wheel">
    <fire>
      <direction type="aim">0</direction>
      <speed>1.5</speed>
      <bullet/>
    </fire>
    <repeat>
      <times>12</times>
      <action>
        <actionRef label="rim"><param>1.58</param><param>$1</param></actionRef>
        <actionRef label="rim"><param>1.88</param><param>$1</param></actionRef>
      </action>
    </repeat>
    <wait>110 - 50 * $rank</wait>
  </action>

  <!-- A tooth's flank, then its tip or its root. $1 is the speed, and $2 the way that it turns. -->
  <action label="rim">
    <fire>
      <direction type="sequence">3.75</direction>
      <bulletRef label="tooth"><param>1.73</param><param>$2</param></bulletRef>
    </fire>
    <repeat>
      <times>3</times>
      <action>
        <fire>
          <direction type="sequence">3.75</direction>
          <bulletRef label="tooth"><param>$1</param><param>$2</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="tooth">
    <speed>$1</speed>
    <action>
      <repeat>
        <times>3</times>
        <action>
          <wait>22</wait>
          <changeSpeed><speed>0</speed><term>8</term></changeSpeed>
          <wait>24</wait>
          <changeDirection><direction type="relative">12 * $2</direction><term>1</term></changeDirection>
          <changeSpeed><speed>$1 * 0.7</speed><term>4</term></changeSpeed>
        </action>
      </repeat>
    </action>
  </bullet>
</bulletml>
